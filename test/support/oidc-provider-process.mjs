// Arguments: the port, and each person's claims as JSON. A person is a client, so no login page is needed.
import { exportJWK, generateKeyPair } from 'jose';
import Provider from 'oidc-provider';

const port = Number(process.argv[2]);
const people = JSON.parse(process.argv[3]);
const { privateKey } = await generateKeyPair('RS256', { extractable: true });

new Provider(`http://127.0.0.1:${port}`, {
  jwks: { keys: [await exportJWK(privateKey)] },
  clients: Object.keys(people).map((person) => ({
    client_id: person,
    client_secret: 'secret',
    token_endpoint_auth_method: 'client_secret_post',
    grant_types: ['client_credentials'],
    response_types: [],
    redirect_uris: [],
  })),
  features: {
    clientCredentials: { enabled: true },
    resourceIndicators: {
      getResourceServerInfo: (_context, audience) => ({ audience, scope: '', accessTokenFormat: 'jwt' }),
    },
  },
  extraTokenClaims: (_context, token) => people[token.clientId],
}).listen(port, '127.0.0.1');
