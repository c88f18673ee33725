import type { ReactNode } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';

interface Props {
  title: string;
  /** What would be lost. */
  children: ReactNode;
  no: string;
  yes: string;
  onNo: () => void;
  onYes: () => void;
}

/** Asks before something is thrown away. The safe answer has the focus. */
export function Confirm({ title, children, no, yes, onNo, onYes }: Props) {
  return (
    <Dialog title={title} onClose={onNo}>
      {children}
      <div className="row">
        <Button look="primary" onClick={onNo}>
          {no}
        </Button>
        <Button onClick={onYes}>{yes}</Button>
      </div>
    </Dialog>
  );
}
