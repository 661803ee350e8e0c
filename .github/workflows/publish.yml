# A tag such as v1.2.3 publishes the image and the chart, as version 1.2.3.
# It needs the repository variable REGISTRY (HOST/OWNER), and the secrets REGISTRY_USERNAME and REGISTRY_PASSWORD.
name: Publish

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+*']

permissions:
  contents: read

jobs:
  publish:
    runs-on: ubuntu-latest
    env:
      REGISTRY: ${{ vars.REGISTRY }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: docker/setup-qemu-action@v3
      - uses: docker/setup-buildx-action@v3
      - uses: azure/setup-helm@v4

      - name: Name the release
        run: echo "VERSION=${GITHUB_REF_NAME#v}" >>"$GITHUB_ENV"

      - name: Sign in
        env:
          USERNAME: ${{ secrets.REGISTRY_USERNAME }}
          PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}
        run: |
          : "${REGISTRY:?Set the repository variable REGISTRY to HOST/OWNER.}"
          docker login "${REGISTRY%%/*}" --username "$USERNAME" --password-stdin <<<"$PASSWORD"
          helm registry login "${REGISTRY%%/*}" --username "$USERNAME" --password-stdin <<<"$PASSWORD"

      - name: Publish the image
        run: |
          npm pkg set version="$VERSION"
          docker buildx build --platform linux/amd64,linux/arm64 --tag "$REGISTRY/bls-console:$VERSION" --push .

      - name: Publish the chart, with that image as its default
        run: |
          sed -i "s|^  repository: bls-console$|  repository: $REGISTRY/bls-console|" deploy/chart/values.yaml
          helm package deploy/chart --version "$VERSION" --app-version "$VERSION" --destination "$RUNNER_TEMP"
          helm push "$RUNNER_TEMP/bls-console-$VERSION.tgz" "oci://$REGISTRY/charts"
