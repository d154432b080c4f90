package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/dustin/go-humanize/english"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/postgres"
	"github.com/clinch-rpg/clinch/internal/postgres/private"
)

func (p *program) listOwners(ctx context.Context) error {
	return p.withStore(ctx, p.migrate, func(store *postgres.Store) error {
		owners, err := store.Owners(ctx)
		if err != nil {
			return err
		}
		table := tabwriter.NewWriter(p.out, 0, 0, 2, ' ', 0)
		_, _ = fmt.Fprintln(table, "OWNER\tKEYS\tENCOUNTERS\tCAMPAIGNS\tSTORED")
		for _, o := range owners {
			_, _ = fmt.Fprintf(table, "%s\t%d\t%d\t%d\t%s\n", o.Name, o.LiveKeys, o.Encounters, o.Campaigns, o.Bytes)
		}
		return table.Flush()
	})
}

func (p *program) purgeOwner(ctx context.Context, name string) error {
	return p.withStore(ctx, p.migrate, func(store *postgres.Store) error {
		owners, err := store.Owners(ctx)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(owners, func(o postgres.Owner) bool { return o.Name == name })
		if i < 0 {
			return fmt.Errorf("there is no owner %q; clinch owners list shows them", name)
		}
		o := owners[i]
		p.printf("This deletes %q for good: %s, %s and %s (%s).\nType yes to go on: ", name,
			english.Plural(o.LiveKeys, "key", "keys"), english.Plural(o.Encounters, "encounter", "encounters"), english.Plural(o.Campaigns, "campaign", "campaigns"), o.Bytes)
		if !confirmed(ctx) {
			return errors.New("nothing was deleted")
		}
		if name == access.DefaultOwner && p.databaseURL == "" {
			// The next start would store that key again.
			if err := private.ForgetDefaultKey(p.dataDir); err != nil {
				return err
			}
		}
		if err := store.Purge(ctx, name); err != nil {
			return fmt.Errorf("only part is deleted, so run this again: %w", err)
		}
		p.printf("Nothing of %q is left.\n", name)
		if name == access.DefaultOwner {
			p.printf("A CLINCH_API_KEY is not stored, and works for as long as a server has it set.\n")
		}
		return nil
	})
}

// confirmed reads an answer from standard input, unless Ctrl-C comes first.
func confirmed(ctx context.Context) bool {
	answers := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(os.Stdin).ReadString('\n') // no answer is a no
		answers <- strings.ToLower(strings.TrimSpace(line))
	}()
	select {
	case answer := <-answers:
		return answer == "yes" || answer == "y"
	case <-ctx.Done():
		return false
	}
}
