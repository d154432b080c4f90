package upgrade

import "github.com/klauspost/compress/zstd"

// applyPatch reads a state, a reply or an undo point of a large encounter in format 2:
// Zstandard, with an earlier version's options and state, joined, as its dictionary.
func applyPatch(base, patch []byte) ([]byte, error) {
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderDictRaw(1, base), zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	defer decoder.Close()
	return decoder.DecodeAll(patch, nil)
}
