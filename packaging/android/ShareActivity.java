package app.chengyuwordle.game;

import android.app.Activity;
import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import android.widget.Toast;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Copies shared text or a document to the cache directory, where ui/platform/inbox_android.go
 * reads it, and starts the game. Fyne's activity ignores the intents that reach it while it runs.
 */
public class ShareActivity extends Activity {
    /** The copy stops beyond document.MaxFileBytes, and the game then refuses the file as too large. */
    private static final int MAX_FILE_BYTES = 32 << 20;

    @Override
    protected void onCreate(Bundle savedState) {
        super.onCreate(savedState);
        try {
            // A saved state means that Android recreated the activity with an intent that was already read.
            if (savedState == null) {
                copyContent(getIntent());
            }
        } catch (IOException | RuntimeException error) {
            Toast.makeText(this, error.toString(), Toast.LENGTH_LONG).show();
        }
        startActivity(getPackageManager().getLaunchIntentForPackage(getPackageName()));
        finish();
    }

    private void copyContent(Intent intent) throws IOException {
        Uri uri = intent.getData() != null ? intent.getData() : intent.<Uri>getParcelableExtra(Intent.EXTRA_STREAM);
        CharSequence text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
        // A file: URI would be opened with this app's rights instead of the sender's.
        if (uri != null && "content".equals(uri.getScheme())) {
            writeInbox("inbox-document", getContentResolver().openInputStream(uri));
        } else if (text != null) {
            writeInbox("inbox-text", new ByteArrayInputStream(text.toString().getBytes("UTF-8")));
        }
    }

    private void writeInbox(String name, InputStream source) throws IOException {
        File partFile = new File(getCacheDir(), name + ".part");
        try (InputStream input = source; OutputStream output = new FileOutputStream(partFile)) {
            byte[] buffer = new byte[1 << 16];
            for (int total = 0, count; total <= MAX_FILE_BYTES && (count = input.read(buffer)) >= 0; total += count) {
                output.write(buffer, 0, count);
            }
        }
        if (!partFile.renameTo(new File(getCacheDir(), name))) {
            throw new IOException("cannot rename " + partFile + " to " + name);
        }
    }
}
