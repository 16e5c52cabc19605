-- A rating is no longer provisional after 20 rated answers. Until now, every first attempt was rated.
UPDATE "Player" SET "provisional" = FALSE WHERE "provisional" AND "attemptCount" >= 20;
