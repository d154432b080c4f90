-- setup has the name, options, settings and metadata. format covers it and the
-- campaign's characters. last_seq is that of its latest news.
CREATE TABLE campaigns (
    id          uuid PRIMARY KEY,
    created_at  timestamptz NOT NULL,
    updated_at  timestamptz NOT NULL,
    version     integer NOT NULL CHECK (version >= 1),
    last_seq    integer NOT NULL DEFAULT 0,
    format      integer NOT NULL,
    owner       text NOT NULL,
    ruleset     text NOT NULL,
    external_id text,
    setup       json NOT NULL
);

CREATE INDEX campaigns_by_owner ON campaigns (owner, created_at, id);

ALTER TABLE encounters ADD COLUMN campaign_id uuid REFERENCES campaigns ON DELETE CASCADE;

CREATE INDEX encounters_by_campaign ON encounters (campaign_id, created_at, id) WHERE campaign_id IS NOT NULL;

-- encounter_id is the active encounter that a character is in, so it cannot be in
-- two. concealed is set if it is secret or hidden, and concealed_there if it is
-- so in that encounter.
CREATE TABLE characters (
    campaign_id     uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    encounter_id    uuid REFERENCES encounters ON DELETE SET NULL,
    created_at      timestamptz NOT NULL,
    updated_at      timestamptz NOT NULL,
    position        integer NOT NULL,
    version         integer NOT NULL CHECK (version >= 1),
    concealed       boolean NOT NULL,
    concealed_there boolean NOT NULL,
    id              text NOT NULL,
    fields          json NOT NULL,
    PRIMARY KEY (campaign_id, id),
    UNIQUE (campaign_id, position)
);

CREATE INDEX characters_by_encounter ON characters (encounter_id) WHERE encounter_id IS NOT NULL;

-- A character as it was removed from an active encounter, at that version. Undoing
-- the removal deletes the row, which uncovers any earlier one.
CREATE TABLE departures (
    encounter_id uuid NOT NULL REFERENCES encounters ON DELETE CASCADE,
    version      integer NOT NULL,
    character_id text NOT NULL,
    fields       json NOT NULL,
    PRIMARY KEY (encounter_id, character_id, version)
);

-- From here on, receipts.encounter_id holds a campaign's id for a change to that
-- campaign or its characters.

ALTER TABLE seats ADD COLUMN expires_at timestamptz;

CREATE TABLE campaign_seats (
    campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    id          uuid NOT NULL,
    created_at  timestamptz NOT NULL,
    expires_at  timestamptz,
    role        text NOT NULL,
    name        text NOT NULL,
    combatants  text[] NOT NULL,
    token_hash  bytea NOT NULL UNIQUE,
    PRIMARY KEY (campaign_id, id)
);

-- The latest starts, ends and deletions of a campaign's encounters, for its stream.
CREATE TABLE campaign_news (
    campaign_id  uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    encounter_id uuid NOT NULL,
    seq          integer NOT NULL,
    status       text NOT NULL,
    PRIMARY KEY (campaign_id, seq)
);

-- A trigger writes the news, because a replica of an earlier release may do the deleting.
CREATE FUNCTION clinch_write_campaign_news() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    campaign uuid := coalesce(new.campaign_id, old.campaign_id);
    latest   integer;
BEGIN
    UPDATE campaigns SET last_seq = last_seq + 1 WHERE id = campaign RETURNING last_seq INTO latest;
    IF found THEN
        INSERT INTO campaign_news VALUES (campaign, coalesce(new.id, old.id), latest, coalesce(new.status, 'deleted'));
        DELETE FROM campaign_news WHERE campaign_id = campaign AND seq = latest - 1000;
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER news_of_start AFTER INSERT ON encounters FOR EACH ROW
    WHEN (new.campaign_id IS NOT NULL) EXECUTE FUNCTION clinch_write_campaign_news();
CREATE TRIGGER news_of_end AFTER UPDATE ON encounters FOR EACH ROW
    WHEN (new.campaign_id IS NOT NULL AND new.status <> old.status) EXECUTE FUNCTION clinch_write_campaign_news();
CREATE TRIGGER news_of_deletion AFTER DELETE ON encounters FOR EACH ROW
    WHEN (old.campaign_id IS NOT NULL) EXECUTE FUNCTION clinch_write_campaign_news();
