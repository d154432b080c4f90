package receipt_test

import (
	"context"
	"testing"

	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/receipt"
)

type kept struct{ receipt *receipt.Receipt }

func (k kept) Receipt(_ context.Context, scope receipt.Digest) (receipt.Receipt, error) {
	if scope != k.receipt.Scope {
		return receipt.Receipt{}, fault.ErrMissing
	}
	return *k.receipt, nil
}

func TestOnlyTheSameRequestFromTheSameCallerIsReplayed(t *testing.T) {
	attempt := func(token, path, key, body string) *receipt.Attempt {
		return receipt.NewAttempt(token, path, key, []byte(body))
	}
	store := kept{attempt("ann", "seats", "k", "{}").Receipt(receipt.Reply{Body: []byte("first")})}
	for name, test := range map[string]struct {
		retry *receipt.Attempt
		reply string
		code  fault.Code
	}{
		"the same":       {retry: attempt("ann", "seats", "k", "{}"), reply: "first"},
		"another body":   {retry: attempt("ann", "seats", "k", "[]"), code: receipt.KeyReused},
		"another caller": {retry: attempt("bo", "seats", "k", "{}")},
		"another path":   {retry: attempt("ann", "commands", "k", "{}")},
		"another key":    {retry: attempt("ann", "seats", "l", "{}")},
		"no key":         {retry: attempt("ann", "seats", "", "{}")},
	} {
		reply, err := test.retry.Replay(t.Context(), store)
		if string(reply.Body) != test.reply || reply.Replayed != (test.reply != "") || fault.CodeOf(err) != test.code {
			t.Errorf("%s: got %+v, %v", name, reply, err)
		}
	}
}
