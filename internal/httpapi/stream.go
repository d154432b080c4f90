package httpapi

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/clinch-rpg/clinch/internal/feed"
	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
	"github.com/clinch-rpg/clinch/internal/jsondoc"
)

const (
	keepAliveInterval = 15 * time.Second
	// A reader that takes nothing for this long is dropped, and can resume.
	streamWriteTimeout = 10 * time.Second
	reconnectDelay     = time.Second
)

func (s *server) StreamEvents(ctx context.Context, req oapi.StreamEventsRequestObject) (oapi.StreamEventsResponseObject, error) {
	p := req.Params
	how := feed.Following{After: cmp.Or(p.LastEventID, p.After), WithState: valueOf(p.State), Resumed: p.LastEventID != nil}
	follower, err := s.Feeds.Follow(ctx, callerOf(ctx), req.EncounterID, how)
	return s.stream(ctx, follower, func(ctx context.Context, stream eventStream) {
		stream.start(follower.Seq(), how.After)
		stream.relay(ctx, follower, stream.sendEvent)
	}), err
}

func (s *server) StreamCampaign(ctx context.Context, req oapi.StreamCampaignRequestObject) (oapi.StreamCampaignResponseObject, error) {
	active, follower, err := s.Feeds.FollowCampaign(ctx, callerOf(ctx), req.CampaignID)
	return s.stream(ctx, follower, func(ctx context.Context, stream eventStream) {
		for _, news := range active {
			stream.sendNews(feed.Message{JSON: jsondoc.MustEncode(news)})
		}
		if len(active) == 0 {
			stream.keepAlive()
		}
		stream.relay(ctx, follower, stream.sendNews)
	}), err
}

// stream runs relay until the reader leaves or the server stops.
func (s *server) stream(ctx context.Context, follower *feed.Follower, relay func(context.Context, eventStream)) streaming {
	return func(w http.ResponseWriter) {
		defer follower.Close()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		stream := openStream(w)
		defer context.AfterFunc(s.serving, cancel)()
		if callOf(ctx).request.Method != http.MethodHead {
			relay(ctx, stream)
		}
	}
}

type streaming func(http.ResponseWriter)

func (serve streaming) VisitStreamCampaignResponse(w http.ResponseWriter) error {
	return serve.VisitStreamEventsResponse(w)
}

func (serve streaming) VisitStreamEventsResponse(w http.ResponseWriter) error {
	serve(w)
	return nil
}

// eventStream writes server-sent events. A write that fails shows at the flush.
type eventStream struct {
	w       http.ResponseWriter
	control *http.ResponseController
}

func openStream(w http.ResponseWriter) eventStream {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "private, no-cache, no-transform")
	w.Header().Set("X-Accel-Buffering", "no") // for nginx
	w.WriteHeader(http.StatusOK)
	return eventStream{w, http.NewResponseController(w)}
}

// start tells the reader where to resume. Some readers keep an id only from a
// message with data, so one that has not named this place gets such a message.
// It is named, and its data has no colon, so that nobody takes it for an event.
func (s eventStream) start(seq int, asked *int) {
	if asked != nil && *asked == seq {
		s.printf("id: %d\n\n", seq)
	} else {
		s.printf("id: %d\nevent: start\ndata\n\n", seq)
	}
}

// relay runs until either side ends the stream. Whatever the cause, the reader
// is told to come back; a revoked token or a deleted encounter is refused then.
func (s eventStream) relay(ctx context.Context, follower *feed.Follower, send func(feed.Message)) {
	idle := time.NewTicker(keepAliveInterval)
	defer idle.Stop()
	for s.control.Flush() == nil {
		update, err := follower.Next(ctx, idle.C)
		if err != nil {
			s.retryLater()
			return
		}
		for _, message := range update.Messages {
			send(message)
		}
		if update.State != nil {
			s.printf("event: state\ndata: ")
			_, _ = s.w.Write(update.State) // printf would copy it
			s.printf("\n\n")
		} else if update.Messages == nil {
			s.keepAlive()
		}
	}
}

func (s eventStream) sendEvent(m feed.Message) {
	s.printf("id: %d\ndata: %s\n\n", m.Seq, []byte(m.JSON))
}

// sendNews gives no id, as a campaign's stream is never resumed.
func (s eventStream) sendNews(m feed.Message) { s.printf("data: %s\n\n", []byte(m.JSON)) }

func (s eventStream) keepAlive() { s.printf(": keep-alive\n\n") }

// retryLater takes the place of an error status, at which EventSource would
// give up for good.
func (s eventStream) retryLater() {
	s.printf("retry: %d\n\n", reconnectDelay.Milliseconds())
}

func (s eventStream) printf(format string, args ...any) {
	_ = s.control.SetWriteDeadline(time.Now().Add(streamWriteTimeout))
	_, _ = fmt.Fprintf(s.w, format, args...)
}
