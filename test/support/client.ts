/** `graphql` gives the whole response; `data` gives its data, and throws if it has errors. */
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
    const response = await graphql(query, variables, headers);
    if (response.errors) throw new Error(JSON.stringify(response.errors));
    return response.data;
  };
  return { url, post, graphql, data };
}
