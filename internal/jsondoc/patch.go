package jsondoc

import (
	"encoding/json"
	"maps"

	"github.com/clinch-rpg/clinch/internal/fault"
)

// maxPatchBytes bounds the merge, which reads each level of a patch again.
const maxPatchBytes = 64 << 10

// MergePatch applies a JSON merge patch (RFC 7396) that is an object.
//
// evanphx/json-patch would do, but it drops nulls from objects inside lists,
// which the RFC keeps, and so would lose part of a client's metadata.
func MergePatch(doc, patch json.RawMessage) (json.RawMessage, error) {
	if len(patch) > maxPatchBytes {
		return nil, fault.At("", "this is %d bytes of JSON, more than any valid patch; keep it to %d", len(patch), maxPatchBytes)
	}
	changes := AsObject(patch)
	if changes == nil {
		return nil, fault.At("", "this must be a JSON object")
	}
	return changes.mergeInto(doc), nil
}

func (o Object) mergeInto(doc json.RawMessage) json.RawMessage {
	merged := Object{}
	maps.Copy(merged, AsObject(doc))
	for name, change := range o {
		switch inner := AsObject(change); {
		case IsNull(change):
			delete(merged, name)
		case inner != nil:
			merged[name] = inner.mergeInto(merged[name])
		default:
			merged[name] = change
		}
	}
	return MustEncode(merged)
}
