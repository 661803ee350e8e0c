// A file of its own, because the content security policy allows no inline script.
globalThis.SwaggerUIBundle({
  dom_id: '#api',
  url: '/api/docs/openapi.json',
  deepLinking: true,
  validatorUrl: null,
});
