import {
  coerceInputValue,
  type GraphQLInputType,
  type GraphQLSchema,
  getVariableValues,
  isNonNullType,
  type OperationDefinitionNode,
  typeFromAST,
  valueFromAST,
} from "graphql";

export type Variables = Readonly<Record<string, unknown>>;

/**
 * Checks a request's variables and fills in their defaults. `getVariableValues` does the same, but
 * looks up the types anew each time, at a tenth of a request's cost. So it only words the errors.
 */
export function variableCoercer(
  schema: GraphQLSchema,
  { variableDefinitions = [] }: OperationDefinitionNode,
): (given: Variables) => Variables {
  const declared = variableDefinitions.map(({ variable, type: typeNode, defaultValue }) => {
    const type = typeFromAST(schema, typeNode) as GraphQLInputType;
    return { name: variable.name.value, type, fallback: valueFromAST(defaultValue, type) };
  });

  function refuse(given: Variables): never {
    // Each error quotes the whole value, so one is enough.
    const { errors = [] } = getVariableValues(schema, variableDefinitions, given, { maxErrors: 1 });
    throw errors[0];
  }

  return (given) => {
    const coerced: Record<string, unknown> = Object.create(null);
    for (const { name, type, fallback } of declared) {
      const value = Object.hasOwn(given, name)
        ? coerceInputValue(given[name], type, () => refuse(given))
        : fallback;
      if (value !== undefined) coerced[name] = value;
      else if (isNonNullType(type)) refuse(given);
    }
    return coerced;
  };
}
