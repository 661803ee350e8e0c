import { Component, type PropsWithChildren } from 'react';
import { Button, Notice } from '../controls/index.js';
import { words } from './words.js';

/** Keeps a fault in one page from blanking the whole console. */
export class ErrorBoundary extends Component<PropsWithChildren> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    if (!this.state.error) return this.props.children;
    const action = <Button look="small" label={words.reload} onClick={() => location.reload()} />;
    return <Notice tone="bad" title={words.crashed} text={this.state.error.message} action={action} />;
  }
}
