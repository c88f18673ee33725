import { Component, type PropsWithChildren } from 'react';
import { Button } from './Button';
import { Fault } from './Form';

export class ErrorBoundary extends Component<PropsWithChildren, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown) {
    return { message: String(error) };
  }

  override render() {
    if (this.state.message === undefined) return this.props.children;
    return (
      <section className="panel narrow stack">
        <h1>This page could not be drawn</h1>
        <Fault>{this.state.message}</Fault>
        <Button look="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </section>
    );
  }
}
