#!/usr/bin/env bash
# Gradescope runs this once. It builds mazetool from the mazebound.tar.gz that lies beside it in the zip.
set -euo pipefail
apt-get update
apt-get install -y --no-upgrade --no-install-recommends cmake gcc libpng-dev make python3
cd /autograder/source
mkdir -p mazebound
tar -xzf mazebound.tar.gz -C mazebound
cmake -S mazebound -B build -DMAZEBOUND_GAME=OFF -DMAZEBOUND_TESTS=OFF
cmake --build build --target mazetool
