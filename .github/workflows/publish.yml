# A tag such as v1.2.3 publishes the image and the chart, as version 1.2.3, to the repository's own packages.
name: Publish

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+*']

permissions:
  contents: read
  packages: write

jobs:
  publish:
    runs-on: ubuntu-latest
    env:
      REGISTRY: ghcr.io
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - uses: azure/setup-helm@v4

      - name: Name the release
        run: |
          {
            echo "VERSION=${GITHUB_REF_NAME#v}"
            echo "OWNER=$REGISTRY/${GITHUB_REPOSITORY_OWNER,,}"
          } >>"$GITHUB_ENV"

      - name: Sign in
        env:
          TOKEN: ${{ secrets.GITHUB_TOKEN }}
        run: |
          docker login "$REGISTRY" --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          helm registry login "$REGISTRY" --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"

      - name: Publish the image
        run: |
          npm pkg set version="$VERSION"
          docker buildx build --platform linux/amd64,linux/arm64 --tag "$OWNER/bls-console:$VERSION" --push .

      - name: Publish the chart, with that image as its default
        run: |
          sed -i "s|^  repository: bls-console$|  repository: $OWNER/bls-console|" deploy/chart/values.yaml
          helm package deploy/chart --version "$VERSION" --app-version "$VERSION" --destination "$RUNNER_TEMP"
          helm push "$RUNNER_TEMP/bls-console-$VERSION.tgz" "oci://$OWNER/charts"
