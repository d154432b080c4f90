FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=${VERSION}" -o /clinch ./cmd/server

# The image holds no PostgreSQL: set DATABASE_URL.
FROM gcr.io/distroless/static-debian13:nonroot
COPY --from=build /clinch /usr/local/bin/clinch
COPY LICENSE /usr/share/doc/clinch/
USER 65532:65532
ENV CLINCH_ADDR=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["clinch", "healthcheck"]
ENTRYPOINT ["clinch"]
