-- Fills the database to :total encounters with copies of its only one, history included.
CREATE TEMP TABLE copies AS
SELECT gen_random_uuid() AS id, now() - n * interval '1 second' AS created_at FROM generate_series(2, :total) AS n;

INSERT INTO encounters
SELECT copies.id, copies.created_at, updated_at, version, last_seq, round, owner, ruleset, status, name, external_id, seed, options, state
FROM copies, encounters;

SELECT format('INSERT INTO %I (encounter_id, %s) SELECT copies.id, %s FROM copies, %1$I AS original ORDER BY 1',
              table_name, string_agg(quote_ident(column_name), ', '), string_agg('original.' || quote_ident(column_name), ', '))
FROM information_schema.columns
WHERE table_schema = 'public' AND table_name IN ('commands', 'events', 'rolls') AND column_name <> 'encounter_id'
GROUP BY table_name \gexec

VACUUM ANALYZE;
CHECKPOINT;
