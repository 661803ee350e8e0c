import { Component, type PropsWithChildren } from 'react';
import { Notice } from '../controls/index.js';
import { words } from './words.js';

/** Keeps a fault in one page from blanking the whole console. */
export class ErrorBoundary extends Component<PropsWithChildren, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    if (!this.state.error) return this.props.children;
    const action = (
      <button className="button small" onClick={() => location.reload()}>
        {words.reload}
      </button>
    );
    return (
      <div className="page">
        <Notice tone="bad" title={words.crashed} action={action}>
          {this.state.error.message}
        </Notice>
      </div>
    );
  }
}
