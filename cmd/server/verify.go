package main

import (
	"fmt"
	"io"
	"os"

	"github.com/dustin/go-humanize/english"

	"github.com/clinch-rpg/clinch/internal/archive"
)

// maxArchiveFile leaves room for the largest export, indented and in UTF-16.
const maxArchiveFile = 512 << 20

func (p *program) verify(path string) error {
	file, err := readArchive(path)
	if err != nil {
		return err
	}
	verdict, err := archive.Verify(file)
	if err != nil {
		return fmt.Errorf("not verified: %w", err)
	}
	for i, run := range verdict.Runs {
		if run.Rolls > 0 || i == len(verdict.Runs)-1 {
			p.describeRun(run)
		}
	}
	if verdict.Entered > 0 {
		p.printf("Not checked: %s entered by hand.\n", english.Plural(verdict.Entered, "roll", "rolls"))
	}
	p.printf("This holds only if you saw the same commitment before play.\n")
	return nil
}

func (p *program) describeRun(run archive.Run) {
	rolls := english.Plural(run.Rolls, "server roll", "server rolls")
	p.printf("Commitment %s\n", run.Commitment)
	switch {
	case run.Seed == nil:
		p.printf("  Not checked: the faces of %s from before an import. End the original encounter, and verify its export.\n", rolls)
	case run.Rolls == 0:
		p.printf("  The seed matches it. The server rolled nothing from this seed.\n")
	default:
		p.printf("  The seed matches it.\n  Redid %s (%s): every face matches, and no counter repeats or is skipped.\n", rolls, english.Plural(run.Dice, "die", "dice"))
	}
	if run.ChosenSeed {
		p.printf("  The seed was chosen, so whoever knew it could foresee every roll.\n")
	}
}

// readArchive reads a file, or standard input for "-".
func readArchive(path string) (archive []byte, err error) {
	file := os.Stdin
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
	}
	if archive, err = io.ReadAll(io.LimitReader(file, maxArchiveFile+1)); len(archive) > maxArchiveFile {
		return nil, fmt.Errorf("%s is over %d MiB, which no archive is", path, maxArchiveFile>>20)
	}
	return archive, err
}
