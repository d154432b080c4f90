# shellcheck shell=bash
# Each need_ function installs a tool unless a fitting one is on PATH. System
# packages come from Debian, which takes root; the rest go in .tools/.

golangci_lint_version=2.12.2
oasdiff_version=v1.39.0
# shellcheck disable=SC2034 # .ci/run uses it
redocly_version=2.77.0

tools=$PWD/.tools
export PATH=$tools/bin:$PATH:/usr/sbin

fail() {
  echo "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

apt_install() {
  if ! have apt-get || ((EUID != 0)); then
    fail "install these, then run this again: $*"
  fi
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# Takes packages that are named after their program.
need_debian() {
  local package missing=()
  for package; do
    have "$package" || missing+=("$package")
  done
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}"
}

need_postgresql() {
  have initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || apt_install postgresql
}

need_node() { have npm || apt_install nodejs npm; }

need_browsers() {
  need_debian chromium
  have chromedriver || apt_install chromium-driver
  have firefox || need_debian firefox-esr
}

# conda_install PROGRAM [VERSION] fails if micromamba is absent or cannot get it.
conda_install() {
  have micromamba &&
    rm -rf "$tools/conda/$1" &&
    micromamba create --yes --quiet --prefix "$tools/conda/$1" -c conda-forge "$1${2:+=$2}" &&
    mkdir -p "$tools/bin" &&
    ln -sf "../conda/$1/bin/$1" "$tools/bin/$1"
}

# go_built PROGRAM VERSION succeeds if `go install` made that version of it.
go_built() {
  have "$1" && [[ $(go version -m "$(command -v "$1")") == *$'\t'"$2"$'\t'* ]]
}

need_golangci_lint() {
  # conda-forge's build does not know its own version, but its record does.
  compgen -G "$tools/conda/golangci-lint/conda-meta/golangci-lint-$golangci_lint_version-*" >/dev/null ||
    [[ $(golangci-lint version --short 2>/dev/null) == "$golangci_lint_version" ]] ||
    conda_install golangci-lint "$golangci_lint_version" ||
    GOBIN=$tools/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$golangci_lint_version"
}

need_oasdiff() {
  go_built oasdiff "$oasdiff_version" ||
    GOBIN=$tools/bin go install "github.com/oasdiff/oasdiff@$oasdiff_version"
}

need_compose() {
  have docker-compose || conda_install docker-compose || apt_install docker-compose
}
