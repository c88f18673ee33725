import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';

interface Props extends ComponentProps<typeof Button> {
  label: ReactNode;
  title: string;
}

export function DialogButton({ label, title, children, ...button }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
