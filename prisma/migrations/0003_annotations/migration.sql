-- AlterTable
ALTER TABLE "CalleCall" ADD COLUMN     "annotationStatus" TEXT,
ADD COLUMN     "annotations" JSONB,
ADD COLUMN     "phones" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "annotationStatus" TEXT,
ADD COLUMN     "annotations" JSONB;
