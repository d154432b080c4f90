DROP FUNCTION clinch_write_campaign_news CASCADE;
DROP TABLE campaign_news, campaign_seats, departures, characters;
ALTER TABLE seats DROP COLUMN expires_at;
ALTER TABLE encounters DROP COLUMN campaign_id;
DROP TABLE campaigns;
