package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"text/tabwriter"
	"time"
	"unicode/utf8"

	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/postgres"
)

var validOwner = regexp.MustCompile(`^[^\p{C}\s][^\p{C}]{0,99}$`)

func (p *program) createKey(ctx context.Context, owner string) error {
	if !validOwner.MatchString(owner) || !utf8.ValidString(owner) {
		return errors.New("an owner is a name of 1 to 100 characters, on one line")
	}
	return p.withStore(ctx, p.migrate, func(store *postgres.Store) error {
		key := access.NewKey()
		err := store.AddKey(ctx, owner, key)
		if err == nil {
			p.printf("%s\n", key)
		}
		return err
	})
}

func (p *program) listKeys(ctx context.Context) error {
	return p.withStore(ctx, p.migrate, func(store *postgres.Store) error {
		keys, err := store.Keys(ctx)
		if err != nil {
			return err
		}
		table := tabwriter.NewWriter(p.out, 0, 0, 2, ' ', 0)
		_, _ = fmt.Fprintln(table, "ID\tOWNER\tCREATED\tREVOKED")
		for _, key := range keys {
			revoked := "-"
			if key.RevokedAt != nil {
				revoked = key.RevokedAt.UTC().Format(time.RFC3339)
			}
			_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", key.ID, key.Owner, key.CreatedAt.UTC().Format(time.RFC3339), revoked)
		}
		return table.Flush()
	})
}

func (p *program) revokeKey(ctx context.Context, idOrKey string) error {
	return p.withStore(ctx, p.migrate, func(store *postgres.Store) error {
		err := store.RevokeKey(ctx, idOrKey)
		if errors.Is(err, fault.ErrMissing) {
			return errors.New("there is no such key; clinch keys list shows their ids")
		} else if err == nil {
			p.printf("The key is revoked. Its owner's encounters are kept.\n")
		}
		return err
	})
}
