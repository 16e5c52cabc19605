/** `graphql` gives the whole answer; `data` gives its data, and throws if it has errors. */
export function clientOf(url) {
  const post = (body, headers = {}) =>
    fetch(`${url}/graphql`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
  const graphql = async (query, variables?, headers?) =>
    (await post({ query, variables }, headers)).json();
  const data = async (query, variables?, headers?) => {
    const answer = await graphql(query, variables, headers);
    if (answer.errors) throw new Error(JSON.stringify(answer.errors));
    return answer.data;
  };
  return { url, post, graphql, data };
}
