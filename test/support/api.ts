import { onCleanUp } from './processes.js';

export const ADMIN_TOKEN = 'admin-token-for-tests';
export const SERVICE_TOKEN = 'service-token-for-tests';

/** An HTTP client for one address. Options: `query`, `headers`, and `token` (null sends none). */
export function apiAt(base, defaultToken = ADMIN_TOKEN) {
  const send = (method, path, { body, query = {}, headers, token = defaultToken, signal } = {}) => {
    const url = new URL(path, base);
    for (const [name, values] of Object.entries(query)) {
      for (const value of [values ?? []].flat()) url.searchParams.append(name, value);
    }
    const isRaw = body === undefined || typeof body === 'string' || Buffer.isBuffer(body);
    return fetch(url, {
      method,
      signal,
      body: isRaw ? body : JSON.stringify(body),
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(!isRaw && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
  };

  const request = async (method, path, options) => {
    const response = await send(method, path, options);
    const text = await response.text();
    const isJson = /^application\/(problem\+)?json/.test(response.headers.get('content-type') ?? '');
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : undefined,
    };
  };

  return {
    url: base,
    request,
    get: (path, query, options) => request('GET', path, { query, ...options }),
    post: (path, body, options) => request('POST', path, { body, ...options }),
    delete: (path, query, options) => request('DELETE', path, { query, ...options }),
    as: (token) => apiAt(base, token),

    /** Opens an event stream. `events` grows as they come; `ended` resolves when the stream is over. */
    async stream(path, query, options) {
      const abort = new AbortController();
      onCleanUp(() => abort.abort());
      const response = await send('GET', path, { query, ...options, signal: abort.signal });
      const stream = {
        status: response.status,
        events: [],
        lastEventId: undefined,
        close: () => abort.abort(),
      };
      stream.ended = readEvents(response.body, stream).then(
        () => 'ended',
        () => 'broken',
      );
      return stream;
    },
  };
}

async function readEvents(body, stream) {
  let pending = '';
  for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
    const frames = (pending + chunk).split('\n\n');
    pending = frames.pop();
    for (const frame of frames) {
      const lines = frame.split('\n');
      const values = (name) =>
        lines.filter((line) => line.startsWith(`${name}: `)).map((line) => line.slice(name.length + 2));
      const [[event], [id], data] = [values('event'), values('id'), values('data')];
      stream.lastEventId = id ?? stream.lastEventId;
      if (data.length > 0) stream.events.push({ event, id, data: JSON.parse(data.join('\n')) });
    }
  }
}
