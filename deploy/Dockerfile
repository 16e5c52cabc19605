# The full image has a compiler, in case SQLite's driver finds no binary to download.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci --include=dev && npm prune --omit=dev --omit=optional

FROM node:24-bookworm-slim
COPY --from=build /app/package.json /app/package.json
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/prisma /app/prisma
RUN install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
ENV HOST=0.0.0.0 DATABASE_URL=file:./puzzles.db
EXPOSE 4000
ENTRYPOINT ["node", "/app/dist/cli/main.js"]
CMD ["serve"]
