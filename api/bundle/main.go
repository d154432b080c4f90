// Bundle joins the parts of the contract into one OpenAPI document.
// api/spec/README.md describes how a part is written.
//
// Usage: bundle SPEC_DIR OUTPUT
package main

import (
	"fmt"
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: bundle SPEC_DIR OUTPUT")
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func run(dir, output string) error {
	contract, err := bundle(os.DirFS(dir))
	if err != nil {
		return fmt.Errorf("bundle %s: %w", dir, err)
	}
	return os.WriteFile(output, contract, 0o644) //nolint:gosec // the contract is public
}
