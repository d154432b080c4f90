paths:
  /healthz:
    get:
      operationId: getHealth
      tags: [Service]
      summary: Check that the server is alive
      description: Does not touch the database.
      security: []
      responses:
        '200':
          description: It is alive.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        x-errors: []

  /readyz:
    get:
      operationId: getReadiness
      tags: [Service]
      summary: Check that the server can serve
      description: Fails while the database is away or the server is stopping.
      security: []
      responses:
        '200':
          description: It is ready.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        x-errors: [503]

  /metrics:
    get:
      operationId: getMetrics
      tags: [Service]
      summary: Read the metrics
      description: Needs an API key of the owner `default`, or of the one that the operator has named.
      responses:
        '200':
          description: The metrics.
          content:
            text/plain:
              schema:
                type: string
                description: Prometheus's text format.
        x-errors: [401, 403, 429, 503]

  /openapi.yaml:
    get:
      operationId: getContract
      tags: [Service]
      summary: Get this contract
      description: Generate a client from it.
      security: []
      responses:
        '200':
          description: This document.
          content:
            application/yaml:
              schema:
                type: string
        x-errors: []

  /docs:
    get:
      operationId: getDocs
      tags: [Service]
      summary: Browse this contract
      description: A page from which to try every route. It works offline.
      security: []
      responses:
        '200':
          description: The page.
          content:
            text/html:
              schema:
                type: string
        x-errors: []

  /table:
    get:
      operationId: getTable
      tags: [Service]
      summary: Play in a browser
      description: A page for running and joining fights, built on this API.
      security: []
      responses:
        '200':
          description: The page.
          content:
            text/html:
              schema:
                type: string
        x-errors: []

components:
  schemas:
    Health:
      type: object
      description: All is well.
      required: [status]
      properties:
        status:
          type: string
          x-extensible-enum: [ok]
