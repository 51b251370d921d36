import { Component, type ReactNode } from 'preact/compat';
import { faultText } from './notices.tsx';

/** Shows a screen's failure, such as code that could not be fetched, in place of a blank page. */
export class Boundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static override getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: faultText(error) };
  }

  override render(): ReactNode {
    if (this.state.fault === undefined) return this.props.children;
    return (
      <section className="card stack" role="alert">
        <h1>This screen could not be shown</h1>
        <p>If the connection dropped, reload once it is back.</p>
        <p className="muted">{this.state.fault}</p>
        <div className="row">
          <button type="button" className="primary" onClick={() => location.reload()}>
            Reload
          </button>
          <a className="button" href="#/">
            All campaigns
          </a>
        </div>
      </section>
    );
  }
}
