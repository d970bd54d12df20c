# Debian and not Alpine, because Temporal's worker is built against glibc.
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
# Temporal's worker checks TLS against the system's certificates, and not Node's.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app/package.json /app/temporal-dev.yaml ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/prisma/migrations prisma/migrations
COPY --from=build /app/dist dist
RUN ln -s /app/dist/ringfence.js /usr/local/bin/ringfence
ENV NODE_ENV=production
USER node
EXPOSE 4747
ENTRYPOINT ["ringfence"]
CMD ["api", "--host", "0.0.0.0"]
