package private

import (
	"strings"
	"syscall"
)

// scantSpace is too little for PostgreSQL to add two files to its write-ahead log.
const scantSpace = 32 << 20

// isFull reports whether a failure is down to a full disk. PostgreSQL's errors
// arrive as text, and may say nothing, since its log is on that disk too.
func (d dataDir) isFull(err error) bool {
	text := strings.ToLower(err.Error())
	if strings.Contains(text, syscall.ENOSPC.Error()) || strings.Contains(text, "quota exceeded") {
		return true
	}
	var disk syscall.Statfs_t
	return syscall.Statfs(string(d), &disk) == nil && disk.Blocks > 0 && float64(disk.Bavail)*float64(disk.Bsize) < scantSpace
}
