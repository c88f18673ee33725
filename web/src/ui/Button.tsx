import type { ComponentProps } from 'react';
import { ignoreHeldEnter } from '../lib/browser';
import { classes } from '../lib/format';

interface Props extends ComponentProps<'button'> {
  look?: 'primary' | 'plain' | 'quiet';
}

/**
 * A button that ignores the second half of a double click and a held key. It is disabled through
 * ARIA, so that it keeps the keyboard's focus while a round plays.
 */
export function Button({ look = 'plain', disabled, className, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      {...rest}
      className={classes('button', look, className)}
      aria-disabled={disabled}
      onKeyDown={ignoreHeldEnter}
      onClick={(event) => {
        if (disabled || event.detail > 1) event.preventDefault();
        else onClick?.(event);
      }}
    />
  );
}
