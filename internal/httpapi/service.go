package httpapi

import (
	"bytes"
	"context"
	"net/http"
	"time"

	"github.com/clinch-rpg/clinch/api"
	"github.com/clinch-rpg/clinch/internal/access"
	"github.com/clinch-rpg/clinch/internal/fault"
	"github.com/clinch-rpg/clinch/internal/httpapi/oapi"
)

func (s *server) GetHealth(context.Context, oapi.GetHealthRequestObject) (oapi.GetHealthResponseObject, error) {
	return oapi.GetHealth200JSONResponse{Status: "ok"}, nil
}

func (s *server) GetReadiness(ctx context.Context, _ oapi.GetReadinessRequestObject) (oapi.GetReadinessResponseObject, error) {
	return oapi.GetReadiness200JSONResponse{Status: "ok"}, s.checkReady(ctx)
}

func (s *server) checkReady(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	return s.Encounters.Ready(ctx)
}

func (s *server) GetContract(context.Context, oapi.GetContractRequestObject) (oapi.GetContractResponseObject, error) {
	return oapi.GetContract200ApplicationYamlResponse{Body: bytes.NewReader(api.OpenAPI), ContentLength: int64(len(api.OpenAPI))}, nil
}

func (s *server) GetMetrics(ctx context.Context, _ oapi.GetMetricsRequestObject) (oapi.GetMetricsResponseObject, error) {
	caller := callerOf(ctx)
	if caller.Owner != s.MetricsOwner {
		return nil, fault.Refuse(access.Forbidden, "This server keeps its metrics to its operator; use a key of the owner that CLINCH_METRICS_OWNER names.")
	}
	return delegated{s.metricsPage, callOf(ctx).request}, caller.NeedKey("read metrics")
}

func (s *server) GetDocs(ctx context.Context, _ oapi.GetDocsRequestObject) (oapi.GetDocsResponseObject, error) {
	return delegated{s.docsPage, callOf(ctx).request}, nil
}

func (s *server) GetTable(ctx context.Context, _ oapi.GetTableRequestObject) (oapi.GetTableResponseObject, error) {
	return delegated{s.tablePage, callOf(ctx).request}, nil
}

// delegated leaves the response to an ordinary handler.
type delegated struct {
	handler http.Handler
	request *http.Request
}

func (d delegated) VisitGetMetricsResponse(w http.ResponseWriter) error { return d.serve(w) }
func (d delegated) VisitGetDocsResponse(w http.ResponseWriter) error    { return d.serve(w) }
func (d delegated) VisitGetTableResponse(w http.ResponseWriter) error   { return d.serve(w) }

func (d delegated) serve(w http.ResponseWriter) error {
	d.handler.ServeHTTP(w, d.request)
	return nil
}
