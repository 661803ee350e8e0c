import { Component, type ReactNode } from 'react';
import { Notice } from '../controls/index.js';

interface Props {
  title: string;
  reload: string;
  children: ReactNode;
}

/** Keeps a fault in one page from blanking the whole console. */
export class ErrorBoundary extends Component<Props, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { title, reload, children } = this.props;
    if (!this.state.error) return children;
    const action = (
      <button className="button small" onClick={() => location.reload()}>
        {reload}
      </button>
    );
    return (
      <div className="page">
        <Notice tone="bad" title={title} action={action}>
          {this.state.error.message}
        </Notice>
      </div>
    );
  }
}
