const listenSeconds = 2;

/**
 * Swagger UI shows a response when it ends, which a stream never does. This ends one.
 * @param {RequestInfo} url
 * @param {RequestInit} [request]
 */
async function fetchToAnEnd(url, request) {
  const response = await fetch(url, request);
  if (!response.body || response.headers.get("Content-Type") !== "text/event-stream") return response;

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  setTimeout(() => void reader.cancel(), listenSeconds * 1000);
  let heard = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) heard += chunk.value;
  return new Response(`${heard}: This page listens for ${String(listenSeconds)} seconds. To follow the stream, use curl --no-buffer.\n`, response);
}

SwaggerUIBundle({
  url: "/openapi.yaml",
  dom_id: "#docs",
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
  requestInterceptor: (/** @type {object} */ request) => Object.assign(request, { userFetch: fetchToAnEnd }),
  // The default sends the contract's address to a validator on the internet.
  validatorUrl: null,
});
