// Requests answered by `recrea serve`: lines of progress, then the reply.

/** @type {import("../core/engine.js").Transport} */
async function transport(request, signal, progress) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("api/v1/answer", { method: "POST", headers, body: request, signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  let reply;
  for (let chunk; (chunk = (await reader?.read())?.value) !== undefined;) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if (line.progress) progress(line.progress[0], line.progress[1]);
      else reply = line;
    }
  }
  if (!reply) throw new Error(`HTTP ${response.status}, and no reply`);
  return reply;
}

/** @type {import("../core/engine.js").Host} */
export const server = {
  transport,
  address: async () => (await (await fetch("api/v1/address")).json()).address,
  singleFile: () => fetch("recrea.html").then((reply) => (reply.ok ? reply.blob() : null)),
};
