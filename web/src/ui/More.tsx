import { Button } from './Button';

export function More({ onClick }: { onClick: (() => void) | null }) {
  return (
    onClick && (
      <Button look="quiet" onClick={onClick}>
        Show more
      </Button>
    )
  );
}
