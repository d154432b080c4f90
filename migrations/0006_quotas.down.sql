ALTER TABLE receipts DROP COLUMN owner;
ALTER TABLE encounters DROP COLUMN size_bytes;
