import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";

/** For what fetch will not send, such as another Host or a body in chunks. */
export async function postRaw(url, headers, ...chunks) {
  const outgoing = request(`${url}/graphql`, {
    method: "POST",
    agent: false,
    headers: { "content-type": "application/json", connection: "keep-alive", ...headers },
  });
  for (const chunk of chunks) outgoing.write(chunk);
  const [incoming] = await once(outgoing.end(), "response");
  const body = JSON.parse(await text(incoming));
  outgoing.destroy();
  return { status: incoming.statusCode, headers: incoming.headers, body };
}

/** Sends the start of a request. `answer` is all that comes back before the connection closes. */
export async function startRequest(url, start) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  await new Promise((written) => socket.write(start, written));
  return { socket, answer: text(socket) };
}

/** A whole POST as it goes over the wire, after which the server closes the connection. */
export function postText(params, { target = "/graphql", host = "localhost" } = {}) {
  const body = JSON.stringify(params);
  const headers = `Host: ${host}\r\nConnection: close\r\nContent-Type: application/json`;
  return `POST ${target} HTTP/1.1\r\n${headers}\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
}
