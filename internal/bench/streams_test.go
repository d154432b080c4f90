//go:build bench

package bench

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/clinch-rpg/clinch/internal/postgres/pgtest"
)

const streams = 2000

// BenchmarkStreams times delivery to 2,000 streams, each with its own seat and
// asking for state. The clock starts before the command is sent, so the figures
// are above the time from its commit.
func BenchmarkStreams(b *testing.B) {
	for _, load := range []struct{ readers, commandsPerSecond int }{{1, 200}, {5, 200}, {100, 20}} {
		b.Run(fmt.Sprintf("%d_per_encounter", load.readers), func(b *testing.B) {
			measureStreams(b, load.readers, load.commandsPerSecond)
		})
	}
}

func measureStreams(b *testing.B, readersEach, commandsPerSecond int) {
	server := startServer(b, pgtest.NewCluster(b).URL())
	gm := server.connect(b)
	fights := make([]string, streams/readersEach)
	commandsEach := 20 * commandsPerSecond / len(fights)

	arrivals := make([][]time.Time, streams)
	var readers errgroup.Group
	for i := range streams {
		if i%readersEach == 0 {
			fights[i/readersEach] = gm.newFight(b)
		}
		stream := watch(b, server, gm, fights[i/readersEach])
		readers.Go(func() (err error) {
			arrivals[i], err = awaitStates(stream, commandsEach)
			return err
		})
	}

	sent := make([][]time.Time, len(fights))
	pace := time.NewTicker(time.Second / time.Duration(commandsPerSecond))
	defer pace.Stop()
	for n := range commandsEach {
		for f, path := range fights {
			<-pace.C
			sent[f] = append(sent[f], time.Now())
			gm.must(b, http.MethodPost, path+"/commands", strike(n))
		}
	}
	must(b, readers.Wait())

	var delays []time.Duration
	for i, times := range arrivals {
		for n, arrived := range times {
			delays = append(delays, arrived.Sub(sent[i/readersEach][n]))
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(percentile(delays, 50)), "p50-ms")
	b.ReportMetric(milliseconds(percentile(delays, 99)), "p99-ms")
	b.ReportMetric(peakMiB(b, server.pid), "peak-MiB")
}

func watch(b *testing.B, server *server, gm *client, fight string) io.Reader {
	gm.must(b, http.MethodPost, fight+"/seats", `{"role": "spectator"}`)
	return follow(b, server, gm.field("token").String(), fight)
}

func follow(b *testing.B, server *server, token, fight string) io.Reader {
	c := server.connect(b)
	c.token = token
	must(b, c.conn.SetDeadline(time.Now().Add(3*time.Minute)))
	response, err := c.start(http.MethodGet, fight+"/stream?state=true", "") //nolint:bodyclose // its connection is closed
	must(b, err)
	return response.Body
}

// awaitStates notes when each of a stream's next states has arrived whole.
func awaitStates(stream io.Reader, count int) (times []time.Time, err error) {
	lines := bufio.NewScanner(stream)
	for len(times) < count && lines.Scan() {
		if bytes.Equal(lines.Bytes(), []byte("event: state")) && lines.Scan() {
			times = append(times, time.Now())
		}
	}
	if len(times) < count {
		err = fmt.Errorf("a stream ended after %d of %d states: %w", len(times), count, lines.Err())
	}
	return times, err
}

var peakLine = regexp.MustCompile(`VmHWM:\s+(\d+) kB`)

func peakMiB(b *testing.B, pid int) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)) // Linux only
	must(b, err)
	kib, err := strconv.ParseFloat(string(peakLine.FindSubmatch(status)[1]), 64)
	must(b, err)
	return kib / 1024
}
