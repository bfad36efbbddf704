FROM docker.io/library/rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /out

# The hooks need a shell, so this is not an empty image.
FROM docker.io/library/debian:bookworm-slim
COPY --from=build /out/bin/mgtriage /usr/local/bin/mgtriage
USER 1001
WORKDIR /tmp
ENTRYPOINT ["mgtriage"]
