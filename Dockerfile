# Untested: this image has not been built or run. See docs/hosting.md.
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=unreleased
RUN go run ./tools/dist -out /archive -version "$VERSION" -targets "linux/$(go env GOARCH)" \
	&& mkdir /app /data \
	&& tar -xzf /archive/*.tar.gz -C /app --strip-components=1

FROM scratch
# For a PostgreSQL that is reached over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /app /app
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV PATH=/app DECKHAND_ADDR=:8484 DECKHAND_DATA=/data SQLITE_TMPDIR=/data TMPDIR=/data
VOLUME /data
EXPOSE 8484
ENTRYPOINT ["deckhand"]
