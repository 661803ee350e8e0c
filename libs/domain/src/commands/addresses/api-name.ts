export const MAX_API_NAME_LENGTH = 500;

/** Why a text cannot be joined to a base URL, or null when it can. What passes stays under the base. */
export function apiNameFault(apiName: string): string | null {
  if (apiName.length > MAX_API_NAME_LENGTH) return `is longer than ${MAX_API_NAME_LENGTH} characters`;
  if (/^(\/\/|[a-z][a-z\d+.-]*:\/)/i.test(apiName)) return 'must be a path such as /api/reload, not a URL';
  if (/\s/.test(apiName)) return 'must not hold blanks: arguments go in args or argsText';
  const path = decodedPath(apiName);
  if (apiName === '' || /[#\p{Cc}\p{Surrogate}]/u.test(apiName) || /[\\\p{Cc}]/u.test(path)) {
    return 'must be a path such as /api/reload, with no #, backslash or control character';
  }
  return segmentsOf(path).some((segment) => /^\.+$/.test(segment))
    ? 'must not hold a . or .. segment, which could leave the base URL'
    : null;
}

/** The same for all spellings that a server might route to one handler. */
export function routeOf(apiName: string): string {
  return segmentsOf(decodedPath(apiName)).filter(Boolean).join('/').toLowerCase();
}

/** Where a command goes; null when the base is no HTTP address. */
export function commandUrl(apiBaseUrl: string, apiName: string): URL | null {
  if (!/^https?:\/\//i.test(apiBaseUrl) || !URL.canParse(apiBaseUrl)) return null;
  const url = new URL(apiBaseUrl);
  const [path = '', ...query] = apiName.split('?');
  url.pathname = `${url.pathname.replace(/(?<!\/)\/+$/, '')}/${path.replace(/^\//, '')}`;
  url.search = [url.search.slice(1), query.join('?')].filter(Boolean).join('&');
  url.hash = '';
  return url;
}

/** Decoded until nothing changes, since a proxy and the server behind it may each decode once. */
function decodedPath(apiName: string): string {
  let path = encodeNonAscii(apiName.split('?', 1).join(''));
  for (let before = ''; before !== path;) {
    before = path;
    path = path.replace(/%([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  }
  return path;
}

function encodeNonAscii(text: string): string {
  return text.replace(/[^\p{ASCII}\p{Surrogate}]+/gu, encodeURIComponent);
}

/** Java servers ignore what follows a `;` in a segment. */
function segmentsOf(path: string): string[] {
  return path.split('/').map((segment) => segment.split(';', 1).join('').trim());
}
