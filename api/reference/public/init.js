/* global SwaggerUIBundle */
SwaggerUIBundle({
  url: '/openapi.json',
  dom_id: '#reference',
  deepLinking: true,
  // The page is read-only, because a request sent from it could place a real call.
  supportedSubmitMethods: [],
  plugins: [{ components: { authorizeBtn: () => null, authorizeOperationBtn: () => null } }],
  // The default sends the document's URL to validator.swagger.io.
  validatorUrl: null,
  // The default example shows the types but not the descriptions or limits.
  defaultModelRendering: 'model',
});
