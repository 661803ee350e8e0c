FROM node:22-slim AS build
WORKDIR /app
COPY . .
RUN npx -y pnpm@10.34.10 install --frozen-lockfile --ignore-scripts
RUN npm run build

FROM node:22-slim AS dependencies
WORKDIR /app
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml ./
RUN npx -y pnpm@10.34.10 install --frozen-lockfile --ignore-scripts --prod
# Nothing reads TypeScript files or source maps at run time.
RUN find node_modules -type f \( -name '*.ts' -o -name '*.[cm]ts' -o -name '*.map' \) -delete

FROM node:22-slim
WORKDIR /app
COPY --from=dependencies /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY package.json ./
COPY examples/samples/config.yaml examples/samples/
ENV NODE_ENV=production HOST=:: SHUTDOWN_DELAY=5s
# By number, so that Kubernetes can tell that it is not root.
USER 1000:1000
EXPOSE 3000
ENTRYPOINT ["node", "dist/apps/cli/src/bin.js"]
CMD ["serve"]
