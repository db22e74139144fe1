<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id_ID">
<context>
    <name></name>
    <message>
        <source>BANG!</source>
        <translation>BANG!</translation>
    </message>
    <message>
        <source>Missed!</source>
        <translation>Missed!</translation>
    </message>
    <message>
        <source>Beer</source>
        <translation>Beer</translation>
    </message>
    <message>
        <source>Saloon</source>
        <translation>Saloon</translation>
    </message>
    <message>
        <source>Stagecoach</source>
        <translation>Stagecoach</translation>
    </message>
    <message>
        <source>Draw two cards.</source>
        <translation>Tarik dua kartu.</translation>
    </message>
    <message>
        <source>Wells Fargo</source>
        <translation>Wells Fargo</translation>
    </message>
    <message>
        <source>Draw three cards.</source>
        <translation>Tarik tiga kartu.</translation>
    </message>
    <message>
        <source>General Store</source>
        <translation>General Store</translation>
    </message>
    <message>
        <source>Panic!</source>
        <translation>Panic!</translation>
    </message>
    <message>
        <source>Cat Balou</source>
        <translation>Cat Balou</translation>
    </message>
    <message>
        <source>Gatling</source>
        <translation>Gatling</translation>
    </message>
    <message>
        <source>Indians!</source>
        <translation>Indians!</translation>
    </message>
    <message>
        <source>Duel</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Barrel</source>
        <translation>Barrel</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Scope</translation>
    </message>
    <message>
        <source>Mustang</source>
        <translation>Mustang</translation>
    </message>
    <message>
        <source>Jail</source>
        <translation>Jail</translation>
    </message>
    <message>
        <source>Dynamite</source>
        <translation>Dynamite</translation>
    </message>
    <message>
        <source>Volcanic</source>
        <translation>Volcanic</translation>
    </message>
    <message>
        <source>Schofield</source>
        <translation>Schofield</translation>
    </message>
    <message>
        <source>Remington</source>
        <translation>Remington</translation>
    </message>
    <message>
        <source>Rev. Carabine</source>
        <translation>Rev. Carabine</translation>
    </message>
    <message>
        <source>Winchester</source>
        <translation>Winchester</translation>
    </message>
    <message>
        <source>There is no card &quot;%1&quot;.</source>
        <translation>Tidak ada kartu &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>sebuah kartu</translation>
    </message>
    <message>
        <source>Sheriff</source>
        <translation>Sheriff</translation>
    </message>
    <message>
        <source>Eliminate every Outlaw and the Renegade. Everyone knows who you are.</source>
        <translation>Singkirkan semua Outlaw dan Renegade. Semua orang tahu siapa Anda.</translation>
    </message>
    <message>
        <source>Deputy</source>
        <translation>Deputy</translation>
    </message>
    <message>
        <source>Keep the Sheriff alive. You win when the Sheriff does.</source>
        <translation>Jaga agar Sheriff tetap hidup. Anda menang jika Sheriff menang.</translation>
    </message>
    <message>
        <source>Outlaw</source>
        <translation>Outlaw</translation>
    </message>
    <message>
        <source>Renegade</source>
        <translation>Renegade</translation>
    </message>
    <message>
        <source>There is no role &quot;%1&quot;.</source>
        <translation>Tidak ada peran &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no character &quot;%1&quot;.</source>
        <translation>Tidak ada karakter &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>tidak ada</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>%1 kartu</translation>
    </message>
    <message>
        <source>%1&apos;s turn.</source>
        <translation>Giliran %1.</translation>
    </message>
    <message>
        <source>%1 dodges with %2.</source>
        <translation>%1 mengelak dengan %2.</translation>
    </message>
    <message>
        <source>%1 drinks a Beer to stay alive.</source>
        <translation>%1 minum Beer agar tetap hidup.</translation>
    </message>
    <message>
        <source>%1 fires back with %2.</source>
        <translation>%1 membalas dengan %2.</translation>
    </message>
    <message>
        <source>%1 shoots at %3.</source>
        <translation>%1 menembak %3.</translation>
    </message>
    <message>
        <source>%1 shoots at %3 with %2.</source>
        <translation>%1 menembak %3 dengan %2.</translation>
    </message>
    <message>
        <source>%1 challenges %3 to a Duel.</source>
        <translation>%1 menantang %3 berduel.</translation>
    </message>
    <message>
        <source>%1 puts %3 in Jail.</source>
        <translation>%1 memasukkan %3 ke Jail.</translation>
    </message>
    <message>
        <source>%1 walks into Jail.</source>
        <translation>%1 masuk sendiri ke Jail.</translation>
    </message>
    <message>
        <source>%1 plays %2 on %3.</source>
        <translation>%1 memainkan %2 pada %3.</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 memainkan %2.</translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 menarik %2.</translation>
    </message>
    <message>
        <source>%1 draws %2, and shows it.</source>
        <translation>%1 menarik %2, dan memperlihatkannya.</translation>
    </message>
    <message>
        <source>%1 takes %2 from the discard pile.</source>
        <translation>%1 mengambil %2 dari buangan.</translation>
    </message>
    <message>
        <source>%1 picks %2.</source>
        <translation>%1 memilih %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 from %3.</source>
        <translation>%1 mengambil %2 dari %3.</translation>
    </message>
    <message>
        <source>In return, %1 takes %2 from %3.</source>
        <translation>Sebagai balasan, %1 mengambil %2 dari %3.</translation>
    </message>
    <message>
        <source>%1 discards %2.</source>
        <translation>%1 membuang %2.</translation>
    </message>
    <message>
        <source>For eliminating a Deputy, %1 loses %2.</source>
        <translation>Karena menyingkirkan Deputy, %1 kehilangan %2.</translation>
    </message>
    <message>
        <source>%1 turns up %2.</source>
        <translation>%1 membuka %2.</translation>
    </message>
    <message>
        <source>%1 looks at %2.</source>
        <translation>%1 melihat %2.</translation>
    </message>
    <message>
        <source>%1 puts back %2.</source>
        <translation>%1 mengembalikan %2.</translation>
    </message>
    <message>
        <source>%1 keeps %2.</source>
        <translation>%1 menyimpan %2.</translation>
    </message>
    <message>
        <source>%1 takes back %2.</source>
        <translation>%1 mengambil kembali %2.</translation>
    </message>
    <message>
        <source>%1 turns up %2, and ducks behind the Barrel.</source>
        <translation>%1 membuka %2, dan berlindung di balik Barrel.</translation>
    </message>
    <message>
        <source>%1 turns up %2, so the Barrel does not help.</source>
        <translation>%1 membuka %2, jadi Barrel tidak menolong.</translation>
    </message>
    <message>
        <source>%1 turns up %2, and breaks out of Jail.</source>
        <translation>%1 membuka %2, dan lolos dari Jail.</translation>
    </message>
    <message>
        <source>%1 turns up %2, and spends the turn in Jail.</source>
        <translation>%1 membuka %2, dan melewatkan giliran di Jail.</translation>
    </message>
    <message>
        <source>%1 turns up %2, and the Dynamite explodes.</source>
        <translation>%1 membuka %2, dan Dynamite meledak.</translation>
    </message>
    <message>
        <source>%1 turns up %2, so the Dynamite does not explode.</source>
        <translation>%1 membuka %2, jadi Dynamite tidak meledak.</translation>
    </message>
    <message>
        <source>%1 does not fire back.</source>
        <translation>%1 tidak membalas.</translation>
    </message>
    <message>
        <source>%1 is hit.</source>
        <translation>%1 tertembak.</translation>
    </message>
    <message>
        <source>%1 is not saved.</source>
        <translation>%1 tidak tertolong.</translation>
    </message>
    <message>
        <source>%1 is dying.</source>
        <translation>%1 sekarat.</translation>
    </message>
    <message>
        <source>%1, the Sheriff, is eliminated.</source>
        <translation>%1, sang Sheriff, tersingkir.</translation>
    </message>
    <message>
        <source>%1 is eliminated, and was a Deputy.</source>
        <translation>%1 tersingkir, dan ternyata Deputy.</translation>
    </message>
    <message>
        <source>%1 is eliminated, and was an Outlaw.</source>
        <translation>%1 tersingkir, dan ternyata Outlaw.</translation>
    </message>
    <message>
        <source>%1 is eliminated, and was the Renegade.</source>
        <translation>%1 tersingkir, dan ternyata Renegade.</translation>
    </message>
    <message>
        <source>After %1 turns, the game is stopped as a draw.</source>
        <translation>Setelah %1 giliran, permainan dihentikan dan seri.</translation>
    </message>
    <message>
        <source>As dealt</source>
        <translation>Sesuai pembagian</translation>
    </message>
    <message>
        <source>Bang!</source>
        <translation>Bang!</translation>
    </message>
    <message>
        <source>A shoot-out in which only the Sheriff&apos;s role is known. Work out who is on your side.</source>
        <translation>Baku tembak dengan peran rahasia, kecuali Sheriff. Cari tahu siapa yang di pihak Anda.</translation>
    </message>
    <message>
        <source>Genetic inference</source>
        <translation>Inferensi genetika</translation>
    </message>
    <message>
        <source>About 15 minutes</source>
        <translation>Sekitar 15 menit</translation>
    </message>
    <message>
        <source>First seat&apos;s role</source>
        <translation>Peran kursi pertama</translation>
    </message>
    <message>
        <source>First seat&apos;s character</source>
        <translation>Karakter kursi pertama</translation>
    </message>
    <message>
        <source>Lives left</source>
        <translation>Sisa nyawa</translation>
    </message>
    <message>
        <source>With %1 players there is no %2.</source>
        <translation>Dengan %1 pemain tidak ada %2.</translation>
    </message>
    <message>
        <source>%1 on %2&apos;s %3</source>
        <translation>%1 pada %3 milik %2</translation>
    </message>
    <message>
        <source>a card from %1&apos;s hand</source>
        <translation>satu kartu dari tangan %1</translation>
    </message>
    <message>
        <source>%1 on %2&apos;s hand</source>
        <translation>%1 pada tangan %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 ke %2</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1 as payment</source>
        <translation>%1 sebagai bayaran</translation>
    </message>
    <message>
        <source>%1 as a discard</source>
        <translation>%1 untuk dibuang</translation>
    </message>
    <message>
        <source>%1 to put back</source>
        <translation>%1 untuk dikembalikan</translation>
    </message>
    <message>
        <source>cards from the deck</source>
        <translation>kartu dari dek</translation>
    </message>
    <message>
        <source>the top discard</source>
        <translation>buangan teratas</translation>
    </message>
    <message>
        <source>a draw! check</source>
        <translation>cek draw!</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>tanpa jawaban</translation>
    </message>
    <message>
        <source>the end of the turn</source>
        <translation>akhir giliran</translation>
    </message>
    <message>
        <source>The deck has only %1 cards.</source>
        <translation>Dek hanya berisi %1 kartu.</translation>
    </message>
    <message>
        <source>That is one %1 too many for %2 players.</source>
        <translation>Kelebihan satu %1 untuk %2 pemain.</translation>
    </message>
    <message>
        <source>There is only one %1.</source>
        <translation>Hanya ada satu %1.</translation>
    </message>
    <message>
        <source>The Sheriff cannot be jailed.</source>
        <translation>Sheriff tidak bisa dipenjara.</translation>
    </message>
    <message>
        <source>A seat that is out has shown its role, so &quot;role&quot; must name it.</source>
        <translation>Kursi yang tersingkir sudah membuka perannya, jadi &quot;role&quot; harus menyebutnya.</translation>
    </message>
    <message>
        <source>A seat that is out has no cards.</source>
        <translation>Kursi yang tersingkir tidak punya kartu.</translation>
    </message>
    <message>
        <source>There are %1 seats at this table.</source>
        <translation>Ada %1 kursi di meja ini.</translation>
    </message>
    <message>
        <source>The hands, tables and piles hold %1 cards, but the game has %2.</source>
        <translation>Tangan, meja, dan tumpukan memuat %1 kartu, padahal permainan ini punya %2.</translation>
    </message>
    <message>
        <source>There is no task &quot;%1&quot;.</source>
        <translation>Tidak ada tugas &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>That seat has life left, so it is not dying.</source>
        <translation>Kursi itu masih punya nyawa, jadi tidak sekarat.</translation>
    </message>
    <message>
        <source>That seat has no card that it must give up.</source>
        <translation>Kursi itu tidak punya kartu yang harus diserahkan.</translation>
    </message>
    <message>
        <source>Seat %1 is wounded or dying, but no attack is under way. If it is eliminated, write &quot;out&quot;: true.</source>
        <translation>Kursi %1 terluka atau sekarat, padahal tidak ada serangan. Jika ia tersingkir, tulis &quot;out&quot;: true.</translation>
    </message>
    <message>
        <source>Seat %1 is to move, so it cannot be out.</source>
        <translation>Kursi %1 akan melangkah, jadi tidak mungkin tersingkir.</translation>
    </message>
    <message>
        <source>%1 fires the Gatling at you.</source>
        <translation>%1 menembakkan Gatling ke arah Anda.</translation>
    </message>
    <message>
        <source>%1 shoots at you.</source>
        <translation>%1 menembak Anda.</translation>
    </message>
    <message>
        <source>Try the Barrel, play a Missed!, or lose a life.</source>
        <translation>Coba Barrel, mainkan Missed!, atau Anda kehilangan nyawa.</translation>
    </message>
    <message>
        <source>Play a Missed!, or lose a life.</source>
        <translation>Mainkan Missed!, atau Anda kehilangan nyawa.</translation>
    </message>
    <message>
        <source>You are dying. Lives needed: %1.</source>
        <translation>Anda sekarat. Nyawa yang diperlukan: %1.</translation>
    </message>
    <message>
        <source>There is no seat %1.</source>
        <translation>Tidak ada kursi %1.</translation>
    </message>
    <message>
        <source>%1 is out of the game.</source>
        <translation>%1 sudah keluar dari permainan.</translation>
    </message>
    <message>
        <source>%1 is at distance %2, and your reach is %3.</source>
        <translation>%1 berjarak %2, sedangkan jangkauan Anda %3.</translation>
    </message>
    <message>
        <source>%1 has no card in hand.</source>
        <translation>%1 tidak punya kartu di tangan.</translation>
    </message>
    <message>
        <source>%1 has no %2 in play.</source>
        <translation>%1 tidak punya %2 di meja.</translation>
    </message>
    <message>
        <source>%1 already has a %2 in play.</source>
        <translation>%1 sudah punya %2 di meja.</translation>
    </message>
    <message>
        <source>Turn up a card for the %1.</source>
        <translation>Buka satu kartu untuk %1.</translation>
    </message>
    <message>
        <source>Take your first card from another player&apos;s hand, or from the deck.</source>
        <translation>Ambil kartu pertama dari tangan pemain lain, atau dari dek.</translation>
    </message>
    <message>
        <source>Take your first card from the discard pile, or from the deck.</source>
        <translation>Ambil kartu pertama dari buangan, atau dari dek.</translation>
    </message>
    <message>
        <source>Draw your cards.</source>
        <translation>Tarik kartu Anda.</translation>
    </message>
    <message>
        <source>Choose the card to put back on the deck. You keep the other two.</source>
        <translation>Pilih kartu yang dikembalikan ke dek. Dua lainnya Anda simpan.</translation>
    </message>
    <message>
        <source>Play a card, or end your turn.</source>
        <translation>Mainkan kartu, atau akhiri giliran.</translation>
    </message>
    <message>
        <source>You may keep one card for each life, so discard %1 more.</source>
        <translation>Anda boleh menyimpan satu kartu per nyawa, jadi buang %1 lagi.</translation>
    </message>
    <message>
        <source>Pick a card from the General Store.</source>
        <translation>Pilih satu kartu dari General Store.</translation>
    </message>
    <message>
        <source>Pick the card that counts. You want a heart.</source>
        <translation>Pilih kartu yang berlaku. Anda memerlukan simbol hati.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Permainan sudah selesai.</translation>
    </message>
    <message>
        <source>You hold no %1.</source>
        <translation>Anda tidak memegang %1.</translation>
    </message>
    <message>
        <source>No %1 is on offer.</source>
        <translation>%1 tidak ditawarkan.</translation>
    </message>
    <message>
        <source>%1 must be aimed at a player.</source>
        <translation>%1 harus diarahkan ke seorang pemain.</translation>
    </message>
    <message>
        <source>You have played your one BANG! for this turn.</source>
        <translation>Jatah satu BANG! giliran ini sudah terpakai.</translation>
    </message>
    <message>
        <source>A life costs two cards, and you hold only one.</source>
        <translation>Satu nyawa berharga dua kartu, dan Anda hanya punya satu.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, baris %2: %3</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Maksud Anda &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Pilih dari: %1.</translation>
    </message>
    <message>
        <source>The file ends in the middle of its JSON, so it was probably cut short.</source>
        <translation>Berkas berakhir di tengah JSON, jadi mungkin terpotong.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is given twice.</source>
        <translation>Kunci &quot;%1&quot; diberikan dua kali.</translation>
    </message>
    <message>
        <source>An object may have at most %1 keys.</source>
        <translation>Sebuah objek paling banyak punya %1 kunci.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Ini bukan JSON yang sah: %1.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 deep.</source>
        <translation>JSON bersarang lebih dari %1 tingkat.</translation>
    </message>
    <message>
        <source>Expected JSON that starts with { or [, but found &quot;%1&quot;.</source>
        <translation>Diharapkan JSON yang diawali { atau [, tetapi ditemukan &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true atau false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>bilangan bulat dari %1 sampai %2</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>bilangan</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>teks dalam tanda kutip</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>daftar dalam [ ]</translation>
    </message>
    <message>
        <source>Expected a list of %1, but this one has %2.</source>
        <translation>Diharapkan daftar berisi %1, tetapi yang ini berisi %2.</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>objek dalam { }</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>Kunci &quot;%1&quot; tidak ada.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;.</source>
        <translation>Kunci &quot;%1&quot; tidak dikenal.</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>Diharapkan %1, tetapi ditemukan %2.</translation>
    </message>
    <message>
        <source>the red joker</source>
        <translation>joker merah</translation>
    </message>
    <message>
        <source>the black joker</source>
        <translation>joker hitam</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card. Write a rank (2 to 9, T, J, Q, K or A) and a suit (D, C, H or S), as in 9H; a joker is JR or JB.</source>
        <translation>&quot;%1&quot; bukan kartu. Tulis angka (2 sampai 9, T, J, Q, K atau A) dan simbol (D, C, H atau S), misalnya 9H; joker ditulis JR atau JB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Berkas tidak dapat dibaca: %1.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Berkas lebih besar dari %1 MiB.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 18446744073709551615, not &quot;%1&quot;.</source>
        <translation>Seed adalah bilangan bulat dari 0 sampai 18446744073709551615, bukan &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The file could not be saved: %1. Any earlier copy is untouched.</source>
        <translation>Berkas tidak dapat disimpan: %1. Salinan lama tetap utuh.</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Satuan</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Pasangan</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Tris</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Straight</translation>
    </message>
    <message>
        <source>Flush</source>
        <translation>Flush</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full house</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Four of a kind</translation>
    </message>
    <message>
        <source>Straight flush</source>
        <translation>Straight flush</translation>
    </message>
    <message>
        <source>the pair %1</source>
        <translation>pasangan %1</translation>
    </message>
    <message>
        <source>the triple %1</source>
        <translation>tris %1</translation>
    </message>
    <message>
        <source>the straight %1</source>
        <translation>straight %1</translation>
    </message>
    <message>
        <source>the flush %1</source>
        <translation>flush %1</translation>
    </message>
    <message>
        <source>the full house %1</source>
        <translation>full house %1</translation>
    </message>
    <message>
        <source>the four of a kind %1</source>
        <translation>four of a kind %1</translation>
    </message>
    <message>
        <source>the straight flush %1</source>
        <translation>straight flush %1</translation>
    </message>
    <message>
        <source>Five cards must make a straight, a flush, a full house or four of a kind.</source>
        <translation>Lima kartu harus membentuk straight, flush, full house, atau four of a kind.</translation>
    </message>
    <message>
        <source>%1 ranks above %2.</source>
        <translation>%1 lebih tinggi dari %2.</translation>
    </message>
    <message>
        <source>Deals</source>
        <translation>Babak</translation>
    </message>
    <message>
        <source>Triples</source>
        <translation>Tris</translation>
    </message>
    <message>
        <source>Straights</source>
        <translation>Straight</translation>
    </message>
    <message>
        <source>No 2</source>
        <translation>Tanpa 2</translation>
    </message>
    <message>
        <source>Up to JQKA2</source>
        <translation>Sampai JQKA2</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Luas</translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <translation>Hong Kong</translation>
    </message>
    <message>
        <source>Flushes</source>
        <translation>Flush</translation>
    </message>
    <message>
        <source>Suit first</source>
        <translation>Simbol dahulu</translation>
    </message>
    <message>
        <source>Top card</source>
        <translation>Kartu tertinggi</translation>
    </message>
    <message>
        <source>All ranks, then suit</source>
        <translation>Semua angka, lalu simbol</translation>
    </message>
    <message>
        <source>Straight flushes</source>
        <translation>Straight flush</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bom</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>A single 2</source>
        <translation>Satu kartu 2</translation>
    </message>
    <message>
        <source>Any play</source>
        <translation>Kombinasi apa pun</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Akhir</translation>
    </message>
    <message>
        <source>First out</source>
        <translation>Habis pertama</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Capsa Banting</source>
        <translation>Capsa Banting</translation>
    </message>
    <message>
        <source>Genetic algorithms</source>
        <translation>Algoritma genetika</translation>
    </message>
    <message>
        <source>About 4 minutes</source>
        <translation>Sekitar 4 menit</translation>
    </message>
    <message>
        <source>Capsa</source>
        <translation>Capsa</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Makalah</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poin</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>%1 pass.</translation>
    </message>
    <message>
        <source>%1 pays %2</source>
        <translation>%1 membayar %2</translation>
    </message>
    <message>
        <source>These rules have no jokers.</source>
        <translation>Aturan ini tidak memakai joker.</translation>
    </message>
    <message>
        <source>%1 is in the move twice.</source>
        <translation>%1 muncul dua kali dalam langkah itu.</translation>
    </message>
    <message>
        <source>the next deal</source>
        <translation>babak berikutnya</translation>
    </message>
    <message>
        <source>a pass</source>
        <translation>pass</translation>
    </message>
    <message>
        <source>This position needs more cards than a deck has.</source>
        <translation>Posisi ini memerlukan lebih banyak kartu daripada satu dek.</translation>
    </message>
    <message>
        <source>Seat %1 has no card, but is not in &quot;finished&quot;.</source>
        <translation>Kursi %1 tidak punya kartu, tetapi tidak ada di &quot;finished&quot;.</translation>
    </message>
    <message>
        <source>Seat %1 has passed or finished, so it cannot move.</source>
        <translation>Kursi %1 sudah pass atau selesai, jadi tidak bisa melangkah.</translation>
    </message>
    <message>
        <source>%1 does not hold %2.</source>
        <translation>%1 tidak memegang %2.</translation>
    </message>
    <message>
        <source>This deal is over.</source>
        <translation>Babak ini sudah selesai.</translation>
    </message>
    <message>
        <source>This deal is not over yet.</source>
        <translation>Babak ini belum selesai.</translation>
    </message>
    <message>
        <source>Special cards</source>
        <translation>Kartu spesial</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Inti</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>Lengkap</translation>
    </message>
    <message>
        <source>When stuck</source>
        <translation>Saat buntu</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>Cover a card</source>
        <translation>Tutup satu kartu</translation>
    </message>
    <message>
        <source>Jokers</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Dek</translation>
    </message>
    <message>
        <source>Naming card</source>
        <translation>Kartu penunjuk</translation>
    </message>
    <message>
        <source>Swap J and 10</source>
        <translation>Tukar J dan 10</translation>
    </message>
    <message>
        <source>Below zero</source>
        <translation>Di bawah nol</translation>
    </message>
    <message>
        <source>The total may go below 0.</source>
        <translation>Total boleh kurang dari 0.</translation>
    </message>
    <message>
        <source>Starting total</source>
        <translation>Total awal</translation>
    </message>
    <message>
        <source>Kartu 100</source>
        <translation>Kartu 100</translation>
    </message>
    <message>
        <source>Add your card to the total, and never take it past 100. The last player left wins.</source>
        <translation>Tambahkan kartu ke total, jangan sampai melewati 100. Pemain terakhir yang bertahan menang.</translation>
    </message>
    <message>
        <source>Greedy algorithms</source>
        <translation>Algoritma greedy</translation>
    </message>
    <message>
        <source>About 5 minutes</source>
        <translation>Sekitar 5 menit</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Biasa</translation>
    </message>
    <message>
        <source>Players outlasted</source>
        <translation>Lawan yang keluar lebih dulu</translation>
    </message>
    <message>
        <source>%1 plays %2, and the total is %3.</source>
        <translation>%1 memainkan %2, dan total menjadi %3.</translation>
    </message>
    <message>
        <source>%1 plays %2 for %4, and the total is %3.</source>
        <translation>%1 memainkan %2 sebagai %4, dan total menjadi %3.</translation>
    </message>
    <message>
        <source>%1 plays %2, and the total stays at %3.</source>
        <translation>%1 memainkan %2, dan total tetap %3.</translation>
    </message>
    <message>
        <source>%1 has no card left, and is out.</source>
        <translation>%1 kehabisan kartu, dan keluar.</translation>
    </message>
    <message>
        <source>%1 is the last one left, and wins.</source>
        <translation>%1 bertahan paling akhir, dan menang.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. Write 9H, QS+20, QS-20, 7C&gt;2 (a seat, counted from 0) or cover 9H.</source>
        <translation>&quot;%1&quot; bukan langkah. Tulis 9H, QS+20, QS-20, 7C&gt;2 (kursi, dihitung dari 0) atau cover 9H.</translation>
    </message>
    <message>
        <source>%1 face down</source>
        <translation>%1 tertutup</translation>
    </message>
    <message>
        <source>%1 naming %2</source>
        <translation>%1 menunjuk %2</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 sebagai %2</translation>
    </message>
    <message>
        <source>Seat %1 has no card, but is not in &quot;out&quot;.</source>
        <translation>Kursi %1 tidak punya kartu, tetapi tidak ada di &quot;out&quot;.</translation>
    </message>
    <message>
        <source>The total would be %1, which is below 0.</source>
        <translation>Total akan menjadi %1, di bawah 0.</translation>
    </message>
    <message>
        <source>This game has %1 seats, so the position must too.</source>
        <translation>Permainan ini punya %1 kursi, jadi posisinya juga harus begitu.</translation>
    </message>
    <message>
        <source>Seat %1 is listed twice.</source>
        <translation>Kursi %1 tercantum dua kali.</translation>
    </message>
    <message>
        <source>This is not what &quot;hands&quot; gives seat %1, which is to move.</source>
        <translation>Ini berbeda dari isi &quot;hands&quot; untuk kursi %1, yang akan melangkah.</translation>
    </message>
    <message>
        <source>At most %1 cards belong here, not %2.</source>
        <translation>Di sini paling banyak %1 kartu, bukan %2.</translation>
    </message>
    <message>
        <source>%1 is in the position twice.</source>
        <translation>%1 muncul dua kali dalam posisi.</translation>
    </message>
    <message>
        <source>%1 is in the position more than %2 times.</source>
        <translation>%1 muncul lebih dari %2 kali dalam posisi.</translation>
    </message>
    <message>
        <source>This is a game file, but cases are needed here.</source>
        <translation>Ini berkas permainan, padahal yang diperlukan adalah kasus.</translation>
    </message>
    <message>
        <source>In this position it is not seat %1 that is to move.</source>
        <translation>Dalam posisi ini bukan kursi %1 yang akan melangkah.</translation>
    </message>
    <message>
        <source>%1, case %2</source>
        <translation>%1, kasus %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, baris %2</translation>
    </message>
    <message>
        <source>The file holds no case.</source>
        <translation>Berkas tidak memuat kasus.</translation>
    </message>
    <message>
        <source>There is no agent &quot;%1&quot;.</source>
        <translation>Tidak ada agen &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>In the agent %1: %2</source>
        <translation>Pada agen %1: %2</translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot;.</source>
        <translation>Tidak ada permainan &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Too few chance results are stored for these rules.</source>
        <translation>Hasil acak yang tersimpan terlalu sedikit untuk aturan ini.</translation>
    </message>
    <message>
        <source>Chance result number %1 is %2, but it must be below %3.</source>
        <translation>Hasil acak nomor %1 adalah %2, padahal harus di bawah %3.</translation>
    </message>
    <message>
        <source>Too many chance results are stored for these rules.</source>
        <translation>Hasil acak yang tersimpan terlalu banyak untuk aturan ini.</translation>
    </message>
    <message>
        <source>%1 is not a legal move. %2</source>
        <translation>%1 bukan langkah sah. %2</translation>
    </message>
    <message>
        <source>This is not a Glasstable game file: it lacks &quot;format&quot;: &quot;%1&quot;.</source>
        <translation>Ini bukan berkas permainan Glasstable: tidak ada &quot;format&quot;: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This file is from a newer Glasstable: its format is version %1, and this one reads up to version %2. Update Glasstable to open it.</source>
        <translation>Berkas ini berasal dari Glasstable yang lebih baru: formatnya versi %1, sedangkan Glasstable ini membaca sampai versi %2. Perbarui Glasstable untuk membukanya.</translation>
    </message>
    <message>
        <source>The move %1 is stored twice from one position.</source>
        <translation>Langkah %1 tersimpan dua kali dari satu posisi.</translation>
    </message>
    <message>
        <source>The list needs at least one node, the start of the game.</source>
        <translation>Daftar perlu sedikitnya satu node, yaitu awal permainan.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Berkas kosong.</translation>
    </message>
    <message>
        <source>A game file holds one game, but more follows here.</source>
        <translation>Berkas permainan memuat satu permainan, tetapi di sini masih ada lanjutannya.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Biru</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Merah</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Hijau</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Jambon</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Jingga</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Ungu</translation>
    </message>
    <message>
        <source>Olive</source>
        <translation>Zaitun</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Kelabu</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>salah satu dari %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %2, not &quot;%3&quot;.</source>
        <translation>&quot;%1&quot; harus %2, bukan &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>There is no preset &quot;%1&quot;.</source>
        <translation>Tidak ada prasetel &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Expected name=value, but found &quot;%1&quot;.</source>
        <translation>Diharapkan nama=nilai, tetapi ditemukan &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no option &quot;%1&quot;.</source>
        <translation>Tidak ada opsi &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 sampai %2</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Biasa</translation>
    </message>
    <message>
        <source>Cerita (story)</source>
        <translation>Cerita</translation>
    </message>
    <message>
        <source>Satu Lawan Satu (duel)</source>
        <translation>Satu Lawan Satu</translation>
    </message>
    <message>
        <source>Redenominasi</source>
        <translation>Redenominasi</translation>
    </message>
    <message>
        <source>??? (mystery)</source>
        <translation>??? (misteri)</translation>
    </message>
    <message>
        <source>Pesta (party)</source>
        <translation>Pesta</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Bab</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Detik</translation>
    </message>
    <message>
        <source>Offer base</source>
        <translation>Dasar tawaran</translation>
    </message>
    <message>
        <source>Offer step</source>
        <translation>Kenaikan tawaran</translation>
    </message>
    <message>
        <source>Blue is the contestant, and Red the banker.</source>
        <translation>Biru adalah kontestan, dan Merah banker.</translation>
    </message>
    <message>
        <source>Blue is the contestant, and Red the banker. The values are drawn at random, and advice is hidden until the end.</source>
        <translation>Biru adalah kontestan, dan Merah banker. Nilainya diundi, dan nasihat disembunyikan sampai akhir.</translation>
    </message>
    <message>
        <source>Blue opens boxes against the clock, and Red then makes one offer.</source>
        <translation>Biru membuka kotak melawan waktu, lalu Merah menawar satu kali.</translation>
    </message>
    <message>
        <source>Terima Atau Tolak</source>
        <translation>Terima Atau Tolak</translation>
    </message>
    <message>
        <source>Probabilistic reasoning</source>
        <translation>Penalaran peluang</translation>
    </message>
    <message>
        <source>About 1 minute</source>
        <translation>Sekitar 1 menit</translation>
    </message>
    <message>
        <source>Money taken home</source>
        <translation>Uang yang dibawa pulang</translation>
    </message>
    <message>
        <source>Rp %1</source>
        <translation>Rp %1</translation>
    </message>
    <message>
        <source>%1 holds box %2.</source>
        <translation>%1 memegang kotak %2.</translation>
    </message>
    <message>
        <source>%1 opens box %2: %3.</source>
        <translation>%1 membuka kotak %2: %3.</translation>
    </message>
    <message>
        <source>Time is up. Boxes opened: %1.</source>
        <translation>Waktu habis. Kotak yang dibuka: %1.</translation>
    </message>
    <message>
        <source>The banker offers %1 in round %2.</source>
        <translation>Banker menawarkan %1 pada ronde %2.</translation>
    </message>
    <message>
        <source>%1 answers in secret.</source>
        <translation>%1 menjawab secara rahasia.</translation>
    </message>
    <message>
        <source>%1 accepts, in secret.</source>
        <translation>%1 menerima, secara rahasia.</translation>
    </message>
    <message>
        <source>%1 rejects, in secret.</source>
        <translation>%1 menolak, secara rahasia.</translation>
    </message>
    <message>
        <source>%1 accepts.</source>
        <translation>%1 menerima.</translation>
    </message>
    <message>
        <source>%1 rejects.</source>
        <translation>%1 menolak.</translation>
    </message>
    <message>
        <source>%1&apos;s box holds %2, so the banker wins.</source>
        <translation>Kotak %1 berisi %2, jadi banker menang.</translation>
    </message>
    <message>
        <source>%1&apos;s box holds %2, so %1 beats the banker.</source>
        <translation>Kotak %1 berisi %2, jadi %1 mengalahkan banker.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. Write hold 7 or open 12 (boxes 1 to 26), offer 3 (n from 0 to 5), offer =1250000, accept, reject or timeout.</source>
        <translation>&quot;%1&quot; bukan langkah. Tulis hold 7 atau open 12 (kotak 1 sampai 26), offer 3 (n dari 0 sampai 5), offer =1250000, accept, reject atau timeout.</translation>
    </message>
    <message>
        <source>hold box %1</source>
        <translation>pegang kotak %1</translation>
    </message>
    <message>
        <source>open box %1</source>
        <translation>buka kotak %1</translation>
    </message>
    <message>
        <source>the offer with n = %1</source>
        <translation>tawaran dengan n = %1</translation>
    </message>
    <message>
        <source>the capped offer</source>
        <translation>tawaran berbatas</translation>
    </message>
    <message>
        <source>accept</source>
        <translation>terima</translation>
    </message>
    <message>
        <source>reject</source>
        <translation>tolak</translation>
    </message>
    <message>
        <source>stop the clock</source>
        <translation>hentikan jam</translation>
    </message>
    <message>
        <source>the second game</source>
        <translation>permainan kedua</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known here.</source>
        <translation>&quot;%1&quot; tidak dikenal di sini.</translation>
    </message>
    <message>
        <source>Box %1 is listed twice.</source>
        <translation>Kotak %1 tercantum dua kali.</translation>
    </message>
    <message>
        <source>Each contestant needs a closed box.</source>
        <translation>Tiap kontestan perlu satu kotak tertutup.</translation>
    </message>
    <message>
        <source>Seat %1 is the banker.</source>
        <translation>Kursi %1 adalah banker.</translation>
    </message>
    <message>
        <source>Only a duel has two games.</source>
        <translation>Hanya Satu Lawan Satu yang punya dua permainan.</translation>
    </message>
    <message>
        <source>Box %1 is held, and stays closed until the end.</source>
        <translation>Kotak %1 sedang dipegang, dan tetap tertutup sampai akhir.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a card. Write four ranks, each 1 to 9 or A, as in 978A or 978A/fire.</source>
        <translation>&quot;%1&quot; bukan kartu. Tulis empat angka, masing-masing 1 sampai 9 atau A, misalnya 978A atau 978A/fire.</translation>
    </message>
    <message>
        <source>There is no element &quot;%1&quot;.</source>
        <translation>Tidak ada elemen &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Api</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Es</translation>
    </message>
    <message>
        <source>Thunder</source>
        <translation>Petir</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tanah</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Racun</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Angin</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Air</translation>
    </message>
    <message>
        <source>Holy</source>
        <translation>Suci</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Open</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>Same</translation>
    </message>
    <message>
        <source>Same Wall</source>
        <translation>Same Wall</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Elemental</source>
        <translation>Elemental</translation>
    </message>
    <message>
        <source>Sudden Death</source>
        <translation>Sudden Death</translation>
    </message>
    <message>
        <source>FF8 quirks</source>
        <translation>Keanehan FF8</translation>
    </message>
    <message>
        <source>Matched levels</source>
        <translation>Level setara</translation>
    </message>
    <message>
        <source>Both hands are dealt cards of the same five levels.</source>
        <translation>Kedua tangan mendapat kartu dari lima level yang sama.</translation>
    </message>
    <message>
        <source>Lowest card level</source>
        <translation>Level kartu terendah</translation>
    </message>
    <message>
        <source>Highest card level</source>
        <translation>Level kartu tertinggi</translation>
    </message>
    <message>
        <source>Triple Triad</source>
        <translation>Triple Triad</translation>
    </message>
    <message>
        <source>Alpha-beta search</source>
        <translation>Pencarian alpha-beta</translation>
    </message>
    <message>
        <source>About 3 minutes</source>
        <translation>Sekitar 3 menit</translation>
    </message>
    <message>
        <source>Cards owned</source>
        <translation>Kartu yang dimiliki</translation>
    </message>
    <message>
        <source>The lowest card level, %1, is above the highest, %2.</source>
        <translation>Level kartu terendah, %1, melebihi yang tertinggi, %2.</translation>
    </message>
    <message>
        <source>%1 plays %2 %3.</source>
        <translation>%1 memainkan %2 %3.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 beats %2</source>
        <translation>%1 mengalahkan %2</translation>
    </message>
    <message>
        <source>Combo, %1 beats %2</source>
        <translation>Combo, %1 mengalahkan %2</translation>
    </message>
    <message>
        <source>Plus, %1 + %2 = %3</source>
        <translation>Plus, %1 + %2 = %3</translation>
    </message>
    <message>
        <source>%3, %1 against %2</source>
        <translation>%3, %1 lawan %2</translation>
    </message>
    <message>
        <source>The card %1 flips: %2.</source>
        <translation>Kartu %1 berbalik: %2.</translation>
    </message>
    <message>
        <source>Sudden Death, rematch %1: each side takes the cards it owned, and %2 starts.</source>
        <translation>Sudden Death, permainan ulang ke-%1: tiap pihak mengambil kartu miliknya, dan %2 mulai.</translation>
    </message>
    <message>
        <source>at top left</source>
        <translation>di kiri atas</translation>
    </message>
    <message>
        <source>at top centre</source>
        <translation>di tengah atas</translation>
    </message>
    <message>
        <source>at top right</source>
        <translation>di kanan atas</translation>
    </message>
    <message>
        <source>at middle left</source>
        <translation>di kiri tengah</translation>
    </message>
    <message>
        <source>in the centre</source>
        <translation>di tengah</translation>
    </message>
    <message>
        <source>at middle right</source>
        <translation>di kanan tengah</translation>
    </message>
    <message>
        <source>at bottom left</source>
        <translation>di kiri bawah</translation>
    </message>
    <message>
        <source>at bottom centre</source>
        <translation>di tengah bawah</translation>
    </message>
    <message>
        <source>at bottom right</source>
        <translation>di kanan bawah</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Unggul</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. Write a card, @ and a cell from 1 to 9, as in 978A@5.</source>
        <translation>&quot;%1&quot; bukan langkah. Tulis kartu, @, dan kotak dari 1 sampai 9, misalnya 978A@5.</translation>
    </message>
    <message>
        <source>the rematch</source>
        <translation>permainan ulang</translation>
    </message>
    <message>
        <source>The board and the hands must hold %1 cards in all, not %2.</source>
        <translation>Papan dan tangan harus memuat %1 kartu seluruhnya, bukan %2.</translation>
    </message>
    <message>
        <source>A hand holds at most %1 cards, not %2.</source>
        <translation>Satu tangan paling banyak %1 kartu, bukan %2.</translation>
    </message>
    <message>
        <source>Cards are dealt again only after a draw under Sudden Death.</source>
        <translation>Kartu dibagikan lagi hanya setelah seri dengan Sudden Death.</translation>
    </message>
    <message>
        <source>That card has an element: write %1.</source>
        <translation>Kartu itu berelemen: tulis %1.</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Populasi</translation>
    </message>
    <message>
        <source>How many chromosomes live in each generation.</source>
        <translation>Banyaknya kromosom dalam tiap generasi.</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generasi</translation>
    </message>
    <message>
        <source>Crossover %</source>
        <translation>Crossover %</translation>
    </message>
    <message>
        <source>Mutation %</source>
        <translation>Mutasi %</translation>
    </message>
    <message>
        <source>The chance, in percent, that a gene mutates.</source>
        <translation>Peluang, dalam persen, sebuah gen bermutasi.</translation>
    </message>
    <message>
        <source>Elites</source>
        <translation>Elit</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Seleksi</translation>
    </message>
    <message>
        <source>How parents are picked.</source>
        <translation>Cara induk dipilih.</translation>
    </message>
    <message>
        <source>Roulette</source>
        <translation>Roulette</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Peringkat</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Turnamen</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>Crossover</translation>
    </message>
    <message>
        <source>Which genes two parents exchange.</source>
        <translation>Gen mana yang dipertukarkan dua induk.</translation>
    </message>
    <message>
        <source>One point</source>
        <translation>Satu titik</translation>
    </message>
    <message>
        <source>Two points</source>
        <translation>Dua titik</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Seragam</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Acak</translation>
    </message>
    <message>
        <source>Bluff rounds</source>
        <translation>Ronde gertak</translation>
    </message>
    <message>
        <source>Keep copies</source>
        <translation>Simpan salinan</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Buta</translation>
    </message>
    <message>
        <source>Bayes</source>
        <translation>Bayes</translation>
    </message>
    <message>
        <source>Genetic</source>
        <translation>Genetika</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Mudah</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Menengah</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Sulit</translation>
    </message>
    <message>
        <source>%1 players, the Sheriff&apos;s chromosomes. %2</source>
        <translation>%1 pemain, kromosom Sheriff. %2</translation>
    </message>
    <message>
        <source>The truth is %1.</source>
        <translation>Sebenarnya %1.</translation>
    </message>
    <message>
        <source>After round</source>
        <translation>Setelah ronde</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Commonest role</source>
        <translation>Peran terbanyak</translation>
    </message>
    <message>
        <source>The encoding, the evidence and the order of targets are therefore ours. S, D, O and R are Sheriff, Deputy, Outlaw and Renegade.</source>
        <translation>Karena itu pengodean, bukti, dan urutan sasaran adalah buatan kami. S, D, O, dan R adalah Sheriff, Deputy, Outlaw, dan Renegade.</translation>
    </message>
    <message>
        <source>Draw more cards</source>
        <translation>Tarik kartu lagi</translation>
    </message>
    <message>
        <source>cards that draw cards</source>
        <translation>kartu yang menarik kartu</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>Lengkapi diri</translation>
    </message>
    <message>
        <source>Hinder or help</source>
        <translation>Hambat atau bantu</translation>
    </message>
    <message>
        <source>plays that hinder a likely enemy or free a likely friend</source>
        <translation>langkah yang menghambat terduga musuh atau membebaskan terduga kawan</translation>
    </message>
    <message>
        <source>the hostility to the target, and what is taken</source>
        <translation>permusuhan terhadap sasaran, dan apa yang diambil</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Serang</translation>
    </message>
    <message>
        <source>attacks on a likely enemy</source>
        <translation>serangan pada terduga musuh</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Pulihkan</translation>
    </message>
    <message>
        <source>healing that is not wasted</source>
        <translation>pemulihan yang tidak sia-sia</translation>
    </message>
    <message>
        <source>what the healing gains</source>
        <translation>hasil pemulihannya</translation>
    </message>
    <message>
        <source>End the turn</source>
        <translation>Akhiri giliran</translation>
    </message>
    <message>
        <source>Check first</source>
        <translation>Cek dahulu</translation>
    </message>
    <message>
        <source>a free draw! check</source>
        <translation>cek draw! gratis</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Jawab</translation>
    </message>
    <message>
        <source>Take the loss</source>
        <translation>Terima kerugian</translation>
    </message>
    <message>
        <source>giving no answer</source>
        <translation>tidak menjawab</translation>
    </message>
    <message>
        <source>Take the best</source>
        <translation>Ambil yang terbaik</translation>
    </message>
    <message>
        <source>Give up the worst</source>
        <translation>Lepas yang terburuk</translation>
    </message>
    <message>
        <source>is legal</source>
        <translation>sah</translation>
    </message>
    <message>
        <source>is too far</source>
        <translation>terlalu jauh</translation>
    </message>
    <message>
        <source>is a second shot</source>
        <translation>tembakan kedua</translation>
    </message>
    <message>
        <source>is in play</source>
        <translation>sudah di meja</translation>
    </message>
    <message>
        <source>finds no card</source>
        <translation>tak ada kartu</translation>
    </message>
    <message>
        <source>is not legal</source>
        <translation>tidak sah</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%2 milik %1</translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Bayar</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>Dek</translation>
    </message>
    <message>
        <source>Top discard</source>
        <translation>Buangan teratas</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Cek</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Tidak menjawab</translation>
    </message>
    <message>
        <source>Card play</source>
        <translation>Pilihan kartu</translation>
    </message>
    <message>
        <source>the rules allow it</source>
        <translation>aturan membolehkannya</translation>
    </message>
    <message>
        <source>Aimed at a player</source>
        <translation>Diarahkan ke pemain</translation>
    </message>
    <message>
        <source>Other cards</source>
        <translation>Kartu lain</translation>
    </message>
    <message>
        <source>Without a card</source>
        <translation>Tanpa kartu</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Pengodean</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Peran</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Kursi</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Bobot</translation>
    </message>
    <message>
        <source>By a Deputy</source>
        <translation>Oleh Deputy</translation>
    </message>
    <message>
        <source>By an Outlaw</source>
        <translation>Oleh Outlaw</translation>
    </message>
    <message>
        <source>By the Renegade</source>
        <translation>Oleh Renegade</translation>
    </message>
    <message>
        <source>Attack on: %1</source>
        <translation>Menyerang: %1</translation>
    </message>
    <message>
        <source>Help for: %1</source>
        <translation>Membantu: %1</translation>
    </message>
    <message>
        <source>Gatling or Indians!</source>
        <translation>Gatling atau Indians!</translation>
    </message>
    <message>
        <source>No shot, Sheriff in reach</source>
        <translation>Tak menembak Sheriff yang terjangkau</translation>
    </message>
    <message>
        <source>The law, with no Outlaw left</source>
        <translation>Pihak hukum, tanpa sisa Outlaw</translation>
    </message>
    <message>
        <source>Outlaw, bluffing</source>
        <translation>Outlaw, menggertak</translation>
    </message>
    <message>
        <source>Renegade, Outlaws ahead</source>
        <translation>Renegade, Outlaw unggul</translation>
    </message>
    <message>
        <source>Renegade, the law ahead</source>
        <translation>Renegade, hukum unggul</translation>
    </message>
    <message>
        <source>Renegade, last two</source>
        <translation>Renegade, dua terakhir</translation>
    </message>
    <message>
        <source>Target order</source>
        <translation>Urutan sasaran</translation>
    </message>
    <message>
        <source>The bot is</source>
        <translation>Bot adalah</translation>
    </message>
    <message>
        <source>%1 attacked %2</source>
        <translation>%1 menyerang %2</translation>
    </message>
    <message>
        <source>%1 helped %2</source>
        <translation>%1 membantu %2</translation>
    </message>
    <message>
        <source>%1 attacked everyone</source>
        <translation>%1 menyerang semua</translation>
    </message>
    <message>
        <source>%1 spared %2</source>
        <translation>%1 tidak menembak %2</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Bukti</translation>
    </message>
    <message>
        <source>Seen so far</source>
        <translation>Yang sudah terlihat</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Kali</translation>
    </message>
    <message>
        <source>If Deputy</source>
        <translation>Jika Deputy</translation>
    </message>
    <message>
        <source>If Outlaw</source>
        <translation>Jika Outlaw</translation>
    </message>
    <message>
        <source>If Renegade</source>
        <translation>Jika Renegade</translation>
    </message>
    <message>
        <source>In row 1</source>
        <translation>Di baris 1</translation>
    </message>
    <message>
        <source>%1: D %2, O %3, R %4.</source>
        <translation>%1: D %2, O %3, R %4.</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Di awal</translation>
    </message>
    <message>
        <source>Round %1, now</source>
        <translation>Ronde %1, sekarang</translation>
    </message>
    <message>
        <source>After round %1</source>
        <translation>Setelah ronde %1</translation>
    </message>
    <message>
        <source>Round %1, before %2&apos;s turn</source>
        <translation>Ronde %1, sebelum giliran %2</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Evolusi</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>who attacked whom.</source>
        <translation>siapa menyerang siapa.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Bantu</translation>
    </message>
    <message>
        <source>who removed whose Jail or Dynamite.</source>
        <translation>siapa menyingkirkan Jail atau Dynamite siapa.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Variasi</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Tahan</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Peran</translation>
    </message>
    <message>
        <source>The rows are the bot&apos;s population.</source>
        <translation>Baris-baris ini adalah populasi bot.</translation>
    </message>
    <message>
        <source>as each turn begins:</source>
        <translation>di awal tiap giliran:</translation>
    </message>
    <message>
        <source>  note the roles of the dead</source>
        <translation>  catat peran yang sudah mati</translation>
    </message>
    <message>
        <source>  rescore and breed the population</source>
        <translation>  nilai ulang dan biakkan populasi</translation>
    </message>
    <message>
        <source>  score every assignment</source>
        <translation>  nilai setiap susunan</translation>
    </message>
    <message>
        <source>  share = e^(fitness / 10), scaled to 100%</source>
        <translation>  porsi = e^(fitness / 10), dijadikan 100%</translation>
    </message>
    <message>
        <source>  belief = sum of the shares that agree</source>
        <translation>  dugaan = jumlah porsi yang sepakat</translation>
    </message>
    <message>
        <source>  rank the targets by hostility</source>
        <translation>  urutkan sasaran menurut permusuhan</translation>
    </message>
    <message>
        <source>Candidates: %1</source>
        <translation>Kandidat: %1</translation>
    </message>
    <message>
        <source>%1: rolled %2</source>
        <translation>%1: dadu %2</translation>
    </message>
    <message>
        <source>Weaker half, 1–5</source>
        <translation>Separuh lemah, 1–5</translation>
    </message>
    <message>
        <source>Stronger half, 6–10</source>
        <translation>Separuh kuat, 6–10</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kartu</translation>
    </message>
    <message>
        <source>Gene %1</source>
        <translation>Gen %1</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>How many plays a chromosome holds.</source>
        <translation>Banyaknya kombinasi dalam satu kromosom.</translation>
    </message>
    <message>
        <source>Alternative</source>
        <translation>Alternatif</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>·</source>
        <translation>·</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>In that split, the lowest card is in %1.</source>
        <translation>Dalam susunan itu, kartu terendah ada di %1.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Hemat</translation>
    </message>
    <message>
        <source>%1 for each turn saved by playing cards together.</source>
        <translation>%1 untuk tiap giliran yang dihemat dengan memainkan kartu bersama.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kendali</translation>
    </message>
    <message>
        <source>Evolved: %1</source>
        <translation>Hasil evolusi: %1</translation>
    </message>
    <message>
        <source>Exact best: %1</source>
        <translation>Terbaik eksak: %1</translation>
    </message>
    <message>
        <source>The player&apos;s wins against three plain</source>
        <translation>Kemenangan pemain melawan tiga plain</translation>
    </message>
    <message>
        <source>The player&apos;s wins against three alternative</source>
        <translation>Kemenangan pemain melawan tiga alternative</translation>
    </message>
    <message>
        <source>Plain&apos;s answers that are not its weakest</source>
        <translation>Jawaban plain yang bukan terlemahnya</translation>
    </message>
    <message>
        <source>Alternative&apos;s answers that are not its weakest</source>
        <translation>Jawaban alternative yang bukan terlemahnya</translation>
    </message>
    <message>
        <source>Greedy choice</source>
        <translation>Pilihan greedy</translation>
    </message>
    <message>
        <source>it beats the table, or is a pass</source>
        <translation>mengalahkan meja, atau pass</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Satuan</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pasangan</translation>
    </message>
    <message>
        <source>Five cards</source>
        <translation>Lima kartu</translation>
    </message>
    <message>
        <source>No cards</source>
        <translation>Tanpa kartu</translation>
    </message>
    <message>
        <source>any play, at random</source>
        <translation>kombinasi apa pun, secara acak</translation>
    </message>
    <message>
        <source>a random number</source>
        <translation>bilangan acak</translation>
    </message>
    <message>
        <source>the weakest play that wins</source>
        <translation>kombinasi terlemah yang menang</translation>
    </message>
    <message>
        <source>plays of the right size, and bombs</source>
        <translation>kombinasi seukuran, dan bom</translation>
    </message>
    <message>
        <source>plays of the right size</source>
        <translation>kombinasi seukuran</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>pass</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>pass</translation>
    </message>
    <message>
        <source>is allowed</source>
        <translation>dibolehkan</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>menang</translation>
    </message>
    <message>
        <source>is too weak</source>
        <translation>terlalu lemah</translation>
    </message>
    <message>
        <source>holds %1</source>
        <translation>memuat %1</translation>
    </message>
    <message>
        <source>lacks %1</source>
        <translation>tanpa %1</translation>
    </message>
    <message>
        <source>Leads at random, and answers with the weakest play that wins.</source>
        <translation>Membuka secara acak, dan menjawab dengan kombinasi terlemah yang menang.</translation>
    </message>
    <message>
        <source>the total does not pass 100</source>
        <translation>total tidak melewati 100</translation>
    </message>
    <message>
        <source>the total stays from 0 to 100</source>
        <translation>total tetap dari 0 sampai 100</translation>
    </message>
    <message>
        <source>Ordinary cards</source>
        <translation>Kartu biasa</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>Tutup kartu</translation>
    </message>
    <message>
        <source>stays at %1</source>
        <translation>tetap %1</translation>
    </message>
    <message>
        <source>makes %1</source>
        <translation>menjadi %1</translation>
    </message>
    <message>
        <source>The total is %1.</source>
        <translation>Nilai arena %1.</translation>
    </message>
    <message>
        <source>%1 was the last to cover or lose a card.</source>
        <translation>%1 yang terakhir menutup atau kehilangan kartu.</translation>
    </message>
    <message>
        <source>Defensive</source>
        <translation>Bertahan</translation>
    </message>
    <message>
        <source>Aggressive</source>
        <translation>Membunuh</translation>
    </message>
    <message>
        <source>Spends its special cards to push the total to 100.</source>
        <translation>Memakai kartu spesialnya untuk mendorong total ke 100.</translation>
    </message>
    <message>
        <source>Saver</source>
        <translation>Hemat</translation>
    </message>
    <message>
        <source>Like Defensive, but subtracts only as a last resort.</source>
        <translation>Seperti Bertahan, tetapi mengurangi hanya jika terpaksa.</translation>
    </message>
    <message>
        <source>Defensive against random play</source>
        <translation>Bertahan melawan acak</translation>
    </message>
    <message>
        <source>Aggressive against random play</source>
        <translation>Membunuh melawan acak</translation>
    </message>
    <message>
        <source>Defensive against aggressive</source>
        <translation>Bertahan melawan membunuh</translation>
    </message>
    <message>
        <source>Defensive against three aggressive</source>
        <translation>Bertahan melawan tiga membunuh</translation>
    </message>
    <message>
        <source>the largest ordinary card</source>
        <translation>kartu biasa terbesar</translation>
    </message>
    <message>
        <source>ordinary cards</source>
        <translation>kartu biasa</translation>
    </message>
    <message>
        <source>the amount added</source>
        <translation>besar tambahannya</translation>
    </message>
    <message>
        <source>the largest addition</source>
        <translation>penambahan terbesar</translation>
    </message>
    <message>
        <source>special cards that add</source>
        <translation>kartu spesial penambah</translation>
    </message>
    <message>
        <source>the largest subtraction</source>
        <translation>pengurangan terbesar</translation>
    </message>
    <message>
        <source>special cards that subtract</source>
        <translation>kartu spesial pengurang</translation>
    </message>
    <message>
        <source>the smallest subtraction</source>
        <translation>pengurangan terkecil</translation>
    </message>
    <message>
        <source>the new total</source>
        <translation>total yang baru</translation>
    </message>
    <message>
        <source>a king</source>
        <translation>kartu K</translation>
    </message>
    <message>
        <source>kings</source>
        <translation>kartu K</translation>
    </message>
    <message>
        <source>a neutral card</source>
        <translation>kartu netral</translation>
    </message>
    <message>
        <source>cards that leave the total alone</source>
        <translation>kartu yang tidak mengubah total</translation>
    </message>
    <message>
        <source>a neutral card, aimed</source>
        <translation>kartu netral, terarah</translation>
    </message>
    <message>
        <source>how surely it passes the turn to a player in trouble</source>
        <translation>seberapa pasti giliran jatuh ke pemain yang terdesak</translation>
    </message>
    <message>
        <source>cover the highest card</source>
        <translation>tutup kartu tertinggi</translation>
    </message>
    <message>
        <source>cards to cover</source>
        <translation>kartu untuk ditutup</translation>
    </message>
    <message>
        <source>the number on the card</source>
        <translation>angka pada kartu</translation>
    </message>
    <message>
        <source>all the cards in the hand.</source>
        <translation>semua kartu di tangan.</translation>
    </message>
    <message>
        <source>the card, added to the total, does not pass 100.</source>
        <translation>kartu, ditambah nilai arena, tidak melewati 100.</translation>
    </message>
    <message>
        <source>take the largest card.</source>
        <translation>ambil kartu terbesar.</translation>
    </message>
    <message>
        <source>is that card special or not?</source>
        <translation>apakah kartu itu spesial atau bukan?</translation>
    </message>
    <message>
        <source>the largest card.</source>
        <translation>kartu terbesar.</translation>
    </message>
    <message>
        <source>is the special card a 4, 5, 7 or 10?</source>
        <translation>apakah kartu spesial itu 4, 5, 7, atau 10?</translation>
    </message>
    <message>
        <source>a special card.</source>
        <translation>sebuah kartu spesial.</translation>
    </message>
    <message>
        <source>is that card a K, Q, J or A, or an ordinary one?</source>
        <translation>apakah kartu itu K, Q, J, atau A, atau kartu biasa?</translation>
    </message>
    <message>
        <source>A tree needs at least one move, as in (3 5).</source>
        <translation>Pohon perlu sedikitnya satu langkah, misalnya (3 5).</translation>
    </message>
    <message>
        <source>A tree may have at most %1 nodes.</source>
        <translation>Pohon paling banyak punya %1 node.</translation>
    </message>
    <message>
        <source>A tree may be at most %1 moves deep.</source>
        <translation>Kedalaman pohon paling banyak %1 langkah.</translation>
    </message>
    <message>
        <source>A name may have at most %1 letters.</source>
        <translation>Nama paling banyak %1 huruf.</translation>
    </message>
    <message>
        <source>At the end: %1</source>
        <translation>Di akhir: %1</translation>
    </message>
    <message>
        <source>At &quot;%1&quot;: %2</source>
        <translation>Pada &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>Move order</source>
        <translation>Urutan langkah</translation>
    </message>
    <message>
        <source>Cut when β = α</source>
        <translation>Pangkas saat β = α</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>Alpha-beta</translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation>Minimax</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Offers %1: %2</source>
        <translation>Menawarkan %1: %2</translation>
    </message>
    <message>
        <source>Rejecting wins %1 of the time, with best play.</source>
        <translation>Menolak menang dengan peluang %1, dengan permainan terbaik.</translation>
    </message>
    <message>
        <source>Accepting %1 wins %2 of the time.</source>
        <translation>Menerima %1 menang dengan peluang %2.</translation>
    </message>
    <message>
        <source>Threshold %</source>
        <translation>Ambang %</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solver</translation>
    </message>
    <message>
        <source>A contestant who knows the exact chance of winning.</source>
        <translation>Kontestan yang tahu peluang kemenangan eksak.</translation>
    </message>
    <message>
        <source>Cautious</source>
        <translation>Hati-hati</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Wealth</source>
        <translation>Kekayaan</translation>
    </message>
    <message>
        <source>Banker</source>
        <translation>Banker</translation>
    </message>
    <message>
        <source>Capped</source>
        <translation>Berbatas</translation>
    </message>
    <message>
        <source>Only a position with an &quot;offer&quot; to answer can be solved.</source>
        <translation>Hanya posisi dengan &quot;offer&quot; untuk dijawab yang dapat dipecahkan.</translation>
    </message>
    <message>
        <source>In this mode, advice is hidden until the game ends.</source>
        <translation>Dalam modus ini, nasihat disembunyikan sampai permainan berakhir.</translation>
    </message>
    <message>
        <source>In round %1 the banker offers (%2 + n)% of the mean of the closed boxes, %3 / %4.</source>
        <translation>Pada ronde %1 banker menawarkan (%2 + n)% dari rata-rata kotak tertutup, %3 / %4.</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>(%1 + %2)% × %3 / %4 = %5.</source>
        <translation>(%1 + %2)% × %3 / %4 = %5.</translation>
    </message>
    <message>
        <source>%1 is not one of the formula&apos;s offers.</source>
        <translation>%1 bukan salah satu tawaran dari rumus.</translation>
    </message>
    <message>
        <source>Figure 3.9: the offer with n = %1</source>
        <translation>Gambar 3.9: tawaran dengan n = %1</translation>
    </message>
    <message>
        <source>Figure 3.9: w_B</source>
        <translation>Gambar 3.9: w_B</translation>
    </message>
    <message>
        <source>Table 4.1: mean w_B in Cerita</source>
        <translation>Tabel 4.1: rata-rata w_B dalam Cerita</translation>
    </message>
    <message>
        <source>Table 4.1: mean w_B in Redenominasi</source>
        <translation>Tabel 4.1: rata-rata w_B dalam Redenominasi</translation>
    </message>
    <message>
        <source>The banker&apos;s real score against that contestant</source>
        <translation>Skor nyata banker melawan kontestan itu</translation>
    </message>
    <message>
        <source>Accepts: %1</source>
        <translation>Menerima: %1</translation>
    </message>
    <message>
        <source>Rejects: %1</source>
        <translation>Menolak: %1</translation>
    </message>
    <message>
        <source>it tossed a coin.</source>
        <translation>ia melempar koin.</translation>
    </message>
    <message>
        <source>accepting wins %1 of the time, and rejecting %2.</source>
        <translation>menerima menang dengan peluang %1, dan menolak %2.</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Fitness</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Porsi</translation>
    </message>
    <message>
        <source>Possible assignments: %1, of which the best scores %2.</source>
        <translation>Susunan yang mungkin: %1, dan yang terbaik bernilai %2.</translation>
    </message>
    <message>
        <source>%1: %2, for certain.</source>
        <translation>%1: pasti %2.</translation>
    </message>
    <message>
        <source>%1: most likely %2, at %3.</source>
        <translation>%1: paling mungkin %2, sebesar %3.</translation>
    </message>
    <message>
        <source>First target: %1 (%2).</source>
        <translation>Sasaran pertama: %1 (%2).</translation>
    </message>
    <message>
        <source>First target: %1 (%3 %2).</source>
        <translation>Sasaran pertama: %1 (%3 %2).</translation>
    </message>
    <message>
        <source>Rule %1: %2</source>
        <translation>Aturan %1: %2</translation>
    </message>
    <message>
        <source>So the next rule is tried.</source>
        <translation>Jadi aturan berikutnya dicoba.</translation>
    </message>
    <message>
        <source>Rule 1 found nothing to play.</source>
        <translation>Aturan 1 tidak menemukan apa pun.</translation>
    </message>
    <message>
        <source>The first %1 rules found nothing to play.</source>
        <translation>%1 aturan pertama tidak menemukan apa pun.</translation>
    </message>
    <message>
        <source>Among %1, only %3 is feasible.</source>
        <translation>Di antara %1, hanya %3 yang layak.</translation>
    </message>
    <message>
        <source>Among %1, %3 scores highest. The score is %2.</source>
        <translation>Di antara %1, skor %3 tertinggi. Skornya adalah %2.</translation>
    </message>
    <message>
        <source>A tie goes to the earlier candidate.</source>
        <translation>Jika skor sama, pilih kandidat yang lebih awal.</translation>
    </message>
    <message>
        <source>That rule finds %1, so no later rule is tried.</source>
        <translation>Aturan itu menemukan %1, jadi aturan berikutnya tidak dicoba.</translation>
    </message>
    <message>
        <source>for each rule, in order:</source>
        <translation>untuk tiap aturan, berurutan:</translation>
    </message>
    <message>
        <source>  if F is not empty: return its best</source>
        <translation>  jika F tak kosong: ambil terbaik</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Feasibility</source>
        <translation>Kelayakan</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Obyektif</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solusi</translation>
    </message>
    <message>
        <source>That move was not among the candidates.</source>
        <translation>Langkah itu tidak termasuk kandidat.</translation>
    </message>
    <message>
        <source>The offers</source>
        <translation>Tawaran</translation>
    </message>
    <message>
        <source>The cells</source>
        <translation>Isi sel</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>Perhitungan</translation>
    </message>
    <message>
        <source>The pruned grid</source>
        <translation>TPK terpangkas</translation>
    </message>
    <message>
        <source>w_B = %1 / %2 = %3</source>
        <translation>w_B = %1 / %2 = %3</translation>
    </message>
    <message>
        <source>the banker wins</source>
        <translation>banker menang</translation>
    </message>
    <message>
        <source>the contestant wins</source>
        <translation>kontestan menang</translation>
    </message>
    <message>
        <source>it is a draw</source>
        <translation>hasilnya seri</translation>
    </message>
    <message>
        <source>If the held box has %1, and %2 is accepted, %3.</source>
        <translation>Jika kotak yang dipegang berisi %1, dan %2 diterima, %3.</translation>
    </message>
    <message>
        <source>If the held box has %1, and %2 is the last offer rejected, %3.</source>
        <translation>Jika kotak yang dipegang berisi %1, dan %2 adalah tawaran terakhir yang ditolak, %3.</translation>
    </message>
    <message>
        <source>With best play from here, the contestant wins %1.</source>
        <translation>Dengan permainan terbaik dari sini, peluang menang kontestan %1.</translation>
    </message>
    <message>
        <source>B is a win for the banker, and K for the contestant.</source>
        <translation>B berarti banker menang, dan K kontestan.</translation>
    </message>
    <message>
        <source>The exact answer agrees.</source>
        <translation>Jawaban eksak sependapat.</translation>
    </message>
    <message>
        <source>for each n: offer = percent × mean</source>
        <translation>tiap n: tawaran = persen × rata-rata</translation>
    </message>
    <message>
        <source>w_B = B cells / all cells</source>
        <translation>w_B = sel B / semua sel</translation>
    </message>
    <message>
        <source>if accepted: swap B and K</source>
        <translation>jika diterima: tukar B dan K</translation>
    </message>
    <message>
        <source>keep the actual offer&apos;s column</source>
        <translation>simpan kolom tawaran sebenarnya</translation>
    </message>
    <message>
        <source>accept if its K share is high</source>
        <translation>terima jika porsi K tinggi</translation>
    </message>
    <message>
        <source>Round %1: the offer is %3, with %2 boxes closed.</source>
        <translation>Ronde %1: tawarannya %3, dengan %2 kotak tertutup.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Awal</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Roda</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutasi</translation>
    </message>
    <message>
        <source>Elitism</source>
        <translation>Elitisme</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>Variasi</translation>
    </message>
    <message>
        <source>New evidence</source>
        <translation>Bukti baru</translation>
    </message>
    <message>
        <source>Every chromosome scores %1, so evolution has nothing to work on.</source>
        <translation>Semua kromosom bernilai %1, jadi evolusi tidak bisa berbuat apa-apa.</translation>
    </message>
    <message>
        <source>The best fitness climbed from %1 to %2.</source>
        <translation>Fitness terbaik naik dari %1 ke %2.</translation>
    </message>
    <message>
        <source>The best fitness fell from %1 to %2.</source>
        <translation>Fitness terbaik turun dari %1 ke %2.</translation>
    </message>
    <message>
        <source>Generation %1: %2</source>
        <translation>Generasi %1: %2</translation>
    </message>
    <message>
        <source>%1 chromosomes are made at random.</source>
        <translation>%1 kromosom dibuat secara acak.</translation>
    </message>
    <message>
        <source>No elites are kept, so the best chromosome so far can be lost.</source>
        <translation>Tidak ada elit yang disimpan, jadi kromosom terbaik sejauh ini bisa hilang.</translation>
    </message>
    <message>
        <source>the genes after one cut</source>
        <translation>gen setelah satu titik potong</translation>
    </message>
    <message>
        <source>the genes between two cuts</source>
        <translation>gen di antara dua titik potong</translation>
    </message>
    <message>
        <source>each gene on the toss of a coin</source>
        <translation>tiap gen menurut lemparan koin</translation>
    </message>
    <message>
        <source>No chromosome can do better.</source>
        <translation>Tidak ada kromosom yang bisa lebih baik.</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 sebagai %2</translation>
    </message>
    <message>
        <source>Its fitness is %1 (%2).</source>
        <translation>Fitness-nya %1 (%2).</translation>
    </message>
    <message>
        <source>Row %1 won the tournament of rows %2.</source>
        <translation>Baris %1 memenangi turnamen baris %2.</translation>
    </message>
    <message>
        <source>%1 → #%2</source>
        <translation>%1 → #%2</translation>
    </message>
    <message>
        <source>copy of #%1</source>
        <translation>salinan #%1</translation>
    </message>
    <message>
        <source>#%1 × #%2</source>
        <translation>#%1 × #%2</translation>
    </message>
    <message>
        <source>was a copy</source>
        <translation>tadinya salinan</translation>
    </message>
    <message>
        <source>★ #%1</source>
        <translation>★ #%1</translation>
    </message>
    <message>
        <source>That is the move that was chosen.</source>
        <translation>Itulah langkah yang dipilih.</translation>
    </message>
    <message>
        <source>That is %1 less than the winner&apos;s.</source>
        <translation>Itu %1 lebih rendah daripada fitness pemenang.</translation>
    </message>
    <message>
        <source>The best chromosome for that move is row %1 of generation %2.</source>
        <translation>Kromosom terbaik untuk langkah itu adalah baris %1 generasi %2.</translation>
    </message>
    <message>
        <source>score the old population again</source>
        <translation>nilai ulang populasi lama</translation>
    </message>
    <message>
        <source>population = random chromosomes</source>
        <translation>populasi = kromosom acak</translation>
    </message>
    <message>
        <source>for each generation:</source>
        <translation>untuk tiap generasi:</translation>
    </message>
    <message>
        <source>  score the children</source>
        <translation>  nilai anak-anaknya</translation>
    </message>
    <message>
        <source>  elites replace the weakest</source>
        <translation>  elit menggantikan yang terlemah</translation>
    </message>
    <message>
        <source>  mutate the copies</source>
        <translation>  mutasikan salinan</translation>
    </message>
    <message>
        <source>%1 is the move that was chosen.</source>
        <translation>%1 adalah langkah yang dipilih.</translation>
    </message>
    <message>
        <source>%1 scores %2, which is %4 less than %3.</source>
        <translation>Skor %1 adalah %2, yaitu %4 lebih rendah daripada %3.</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>paling banyak %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>paling sedikit %1</translation>
    </message>
    <message>
        <source>≤ %1</source>
        <translation>≤ %1</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>Visited all %1 nodes.</source>
        <translation>Menelusuri seluruh %1 node.</translation>
    </message>
    <message>
        <source>%1 was never tried, so it has no value.</source>
        <translation>%1 tidak pernah dicoba, jadi nilainya tidak diketahui.</translation>
    </message>
    <message>
        <source>Suppose %1 plays %2.</source>
        <translation>Andaikan %1 memainkan %2.</translation>
    </message>
    <message>
        <source>%1 is to move, and wants the highest value.</source>
        <translation>%1 melangkah, dan mencari nilai tertinggi.</translation>
    </message>
    <message>
        <source>%1 is to move, and wants the lowest value.</source>
        <translation>%1 melangkah, dan mencari nilai terendah.</translation>
    </message>
    <message>
        <source>%1 can already keep the value down to %2 (β).</source>
        <translation>%1 sudah bisa menahan nilai pada %2 (β).</translation>
    </message>
    <message>
        <source>The search looks no deeper, and counts %1: %2.</source>
        <translation>Pencarian berhenti di sini, dan menghitung %1: %2.</translation>
    </message>
    <message>
        <source>Play ends here, so the search counts %1: %2.</source>
        <translation>Permainan berakhir di sini, jadi pencarian menghitung %1: %2.</translation>
    </message>
    <message>
        <source>%1 is worth %2.</source>
        <translation>%1 bernilai %2.</translation>
    </message>
    <message>
        <source>That is no better for %1 than the %2 it has already.</source>
        <translation>Bagi %1 itu tidak lebih baik dari %2 yang sudah dimilikinya.</translation>
    </message>
    <message>
        <source>So α rises to %1.</source>
        <translation>Jadi α naik ke %1.</translation>
    </message>
    <message>
        <source>So β falls to %1.</source>
        <translation>Jadi β turun ke %1.</translation>
    </message>
    <message>
        <source>%1 is worth %2. The %3 nodes from here down were searched, but not recorded. Open the node to search them again.</source>
        <translation>%1 bernilai %2. Sebanyak %3 node di bawahnya ditelusuri, tetapi tidak dicatat. Buka node ini untuk menelusurinya lagi.</translation>
    </message>
    <message>
        <source>After %1, %2 can play %3, so this position is worth %4.</source>
        <translation>Setelah %1, %2 bisa memainkan %3, jadi posisi ini bernilai %4.</translation>
    </message>
    <message>
        <source>After %1, %2 does best with %3, so this position is worth %4.</source>
        <translation>Setelah %1, yang terbaik bagi %2 adalah %3, jadi posisi ini bernilai %4.</translation>
    </message>
    <message>
        <source>another move</source>
        <translation>langkah lain</translation>
    </message>
    <message>
        <source>① %1 can already hold the value to %2 with %3.</source>
        <translation>① %1 sudah bisa menahan nilai pada %2 dengan %3.</translation>
    </message>
    <message>
        <source>① %1 is already sure of %2 with %3.</source>
        <translation>① %1 sudah pasti mendapat %2 dengan %3.</translation>
    </message>
    <message>
        <source>② After %1, %2 can play %3 and get %4 or more.</source>
        <translation>② Setelah %1, %2 bisa memainkan %3 dan mendapat %4 atau lebih.</translation>
    </message>
    <message>
        <source>② After %1, %2 can answer %3 and leave %4 or less.</source>
        <translation>② Setelah %1, %2 bisa menjawab %3 dan menyisakan %4 atau kurang.</translation>
    </message>
    <message>
        <source>③ That is no better for %1, so %2&apos;s one other move need not be tried.</source>
        <translation>③ Itu tidak lebih baik bagi %1, jadi satu langkah lain %2 tidak perlu dicoba.</translation>
    </message>
    <message>
        <source>③ That is no better for %1, so %2&apos;s other %3 moves need not be tried.</source>
        <translation>③ Itu tidak lebih baik bagi %1, jadi %3 langkah lain %2 tidak perlu dicoba.</translation>
    </message>
    <message>
        <source>The chosen move is worth %1.</source>
        <translation>Langkah yang dipilih bernilai %1.</translation>
    </message>
    <message>
        <source>%1 is worth %2, just like %3. A tie goes to the move that was searched first.</source>
        <translation>%1 bernilai %2, sama dengan %3. Jika sama, yang ditelusuri lebih dahulu menang.</translation>
    </message>
    <message>
        <source>%1 is worth %2, which is %4 worse than %3 at %5.</source>
        <translation>%1 bernilai %2, lebih buruk %4 daripada %3 yang bernilai %5.</translation>
    </message>
    <message>
        <source>minimax(node):</source>
        <translation>minimax(node):</translation>
    </message>
    <message>
        <source>  if node is a leaf: return its score</source>
        <translation>  jika node daun: kembalikan skor</translation>
    </message>
    <message>
        <source>  for each move:</source>
        <translation>  untuk tiap langkah:</translation>
    </message>
    <message>
        <source>    v = minimax(child)</source>
        <translation>    v = minimax(child)</translation>
    </message>
    <message>
        <source>    MAX: best = max(best, v)</source>
        <translation>    MAX: best = max(best, v)</translation>
    </message>
    <message>
        <source>    MIN: best = min(best, v)</source>
        <translation>    MIN: best = min(best, v)</translation>
    </message>
    <message>
        <source>  return best</source>
        <translation>  kembalikan best</translation>
    </message>
    <message>
        <source>search(node, α, β):</source>
        <translation>search(node, α, β):</translation>
    </message>
    <message>
        <source>    v = search(child, α, β)</source>
        <translation>    v = search(child, α, β)</translation>
    </message>
    <message>
        <source>    MAX: best = max(best, v); α = max(α, v)</source>
        <translation>    MAX: best = max(best, v); α = max(α, v)</translation>
    </message>
    <message>
        <source>    MIN: best = min(best, v); β = min(β, v)</source>
        <translation>    MIN: best = min(best, v); β = min(β, v)</translation>
    </message>
    <message>
        <source>    if β ≤ α: cut the other moves</source>
        <translation>    jika β ≤ α: pangkas sisanya</translation>
    </message>
    <message>
        <source>    if β &lt; α: cut the other moves</source>
        <translation>    jika β &lt; α: pangkas sisanya</translation>
    </message>
    <message>
        <source>This search did not consider that move.</source>
        <translation>Pencarian ini tidak mempertimbangkan langkah itu.</translation>
    </message>
    <message>
        <source>its cell is empty</source>
        <translation>kotaknya kosong</translation>
    </message>
    <message>
        <source>flips %1</source>
        <translation>membalik %1</translation>
    </message>
    <message>
        <source>flip the most</source>
        <translation>balik terbanyak</translation>
    </message>
    <message>
        <source>moves that flip a card</source>
        <translation>langkah yang membalik kartu</translation>
    </message>
    <message>
        <source>the cards flipped</source>
        <translation>kartu yang dibalik</translation>
    </message>
    <message>
        <source>take the first move</source>
        <translation>ambil langkah pertama</translation>
    </message>
    <message>
        <source>all moves</source>
        <translation>semua langkah</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Greedy</translation>
    </message>
    <message>
        <source>Flips as many cards as it can now, and looks no further.</source>
        <translation>Membalik kartu sebanyak mungkin sekarang, tanpa melihat ke depan.</translation>
    </message>
    <message>
        <source>Score of random play</source>
        <translation>Skor permainan acak</translation>
    </message>
    <message>
        <source>Score of alpha-beta at depth 3</source>
        <translation>Skor alpha-beta pada kedalaman 3</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Pohon pencarian</translation>
    </message>
    <message>
        <source>%1&apos;s cards minus %2&apos;s</source>
        <translation>kartu %1 dikurangi kartu %2</translation>
    </message>
    <message>
        <source>978A@5 is the card with those four ranks, on cell 5.</source>
        <translation>978A@5 adalah kartu dengan keempat angka itu, di kotak 5.</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Suara</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Kedalaman</translation>
    </message>
    <message>
        <source>How many moves to look ahead.</source>
        <translation>Berapa langkah melihat ke depan.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Urutan</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Alami</translation>
    </message>
    <message>
        <source>Tries every line of play to a fixed depth, and counts the cards there.</source>
        <translation>Mencoba setiap jalur sampai kedalaman tetap, lalu menghitung kartu di sana.</translation>
    </message>
    <message>
        <source>Finds minimax&apos;s move, but skips the lines that cannot change it.</source>
        <translation>Menemukan langkah minimax, tetapi melewati jalur yang tidak bisa mengubahnya.</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>seri</translation>
    </message>
    <message>
        <source>a win, %1 to %2</source>
        <translation>menang, %1 lawan %2</translation>
    </message>
    <message>
        <source>a loss, %1 to %2</source>
        <translation>kalah, %1 lawan %2</translation>
    </message>
    <message>
        <source>Plays %1: with perfect play, %2.</source>
        <translation>Memainkan %1: dengan permainan sempurna, %2.</translation>
    </message>
    <message>
        <source>Mean values</source>
        <translation>Nilai rata-rata</translation>
    </message>
    <message>
        <source>Exact values</source>
        <translation>Nilai eksak</translation>
    </message>
    <message>
        <source>Mean lead</source>
        <translation>Selisih rata-rata</translation>
    </message>
    <message>
        <source>Final lead</source>
        <translation>Selisih akhir</translation>
    </message>
    <message>
        <source>JOKER</source>
        <translation>JOKER</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>salinan</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Sasaran</translation>
    </message>
    <message>
        <source>%1 (out)</source>
        <translation>%1 (keluar)</translation>
    </message>
    <message>
        <source>#%1</source>
        <translation>#%1</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>Kromosom</translation>
    </message>
    <message>
        <source>Beliefs</source>
        <translation>Dugaan</translation>
    </message>
    <message>
        <source>Beliefs by round</source>
        <translation>Dugaan per ronde</translation>
    </message>
    <message>
        <source>Pick the next seat</source>
        <translation>Pilih kursi berikutnya</translation>
    </message>
    <message>
        <source>%1 (true)</source>
        <translation>%1 (sebenarnya)</translation>
    </message>
    <message>
        <source>%1&apos;s role, by round</source>
        <translation>Peran %1, per ronde</translation>
    </message>
    <message>
        <source>Chance of %1, by round</source>
        <translation>Peluang %1, per ronde</translation>
    </message>
    <message>
        <source>How to read it</source>
        <translation>Cara membaca</translation>
    </message>
    <message>
        <source>The true role is %1.</source>
        <translation>Peran sebenarnya %1.</translation>
    </message>
    <message>
        <source>Next rule</source>
        <translation>Aturan berikutnya</translation>
    </message>
    <message>
        <source>Pick the candidate above</source>
        <translation>Pilih kandidat di atas</translation>
    </message>
    <message>
        <source>Pick the candidate below</source>
        <translation>Pilih kandidat di bawah</translation>
    </message>
    <message>
        <source>Back to the finished choice</source>
        <translation>Kembali ke pilihan akhir</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Mainkan</translation>
    </message>
    <message>
        <source>In the paper&apos;s terms</source>
        <translation>Istilah makalah</translation>
    </message>
    <message>
        <source>In a textbook&apos;s terms</source>
        <translation>Istilah buku teks</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>skor %1</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>dipilih</translation>
    </message>
    <message>
        <source>Banker: w_B</source>
        <translation>Banker: w_B</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>eksak</translation>
    </message>
    <message>
        <source>If rejected</source>
        <translation>Jika ditolak</translation>
    </message>
    <message>
        <source>If accepted</source>
        <translation>Jika diterima</translation>
    </message>
    <message>
        <source>Pruned</source>
        <translation>Terpangkas</translation>
    </message>
    <message>
        <source>Table of winning chances</source>
        <translation>Tabel Peluang Kemenangan</translation>
    </message>
    <message>
        <source>The banker&apos;s chance by round</source>
        <translation>Peluang banker per ronde</translation>
    </message>
    <message>
        <source>The contestant wins %1 by accepting, %3 by rejecting.   TPK: %2.   Exact: %4.</source>
        <translation>Kontestan menang %1 jika menerima, %3 jika menolak.   TPK: %2.   Eksak: %4.</translation>
    </message>
    <message>
        <source>The contestant wins %1 by accepting.   TPK: %2.</source>
        <translation>Kontestan menang %1 jika menerima.   TPK: %2.</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>Isi kotak</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Peluang</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Spin → row</source>
        <translation>Putaran → baris</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Dari</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Terbaik</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Rata-rata</translation>
    </message>
    <message>
        <source>Diversity %</source>
        <translation>Keragaman %</translation>
    </message>
    <message>
        <source>Fitness by generation</source>
        <translation>Fitness per generasi</translation>
    </message>
    <message>
        <source>Pick the chromosome above</source>
        <translation>Pilih kromosom di atas</translation>
    </message>
    <message>
        <source>Pick the chromosome below</source>
        <translation>Pilih kromosom di bawah</translation>
    </message>
    <message>
        <source>Back to the finished run</source>
        <translation>Kembali ke hasil akhir</translation>
    </message>
    <message>
        <source>How to read the table</source>
        <translation>Cara membaca tabel</translation>
    </message>
    <message>
        <source>Dashed rows are ancestors of row %1 of generation %2.</source>
        <translation>Baris bergaris putus adalah leluhur baris %1 generasi %2.</translation>
    </message>
    <message>
        <source>Parent #%1</source>
        <translation>Induk #%1</translation>
    </message>
    <message>
        <source>Play its move</source>
        <translation>Mainkan langkahnya</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Tahap pertama</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Mundur</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Maju</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Tahap terakhir</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Tahap</translation>
    </message>
    <message>
        <source>Pseudocode or summary</source>
        <translation>Pseudokode atau ringkasan</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>dipangkas</translation>
    </message>
    <message>
        <source>α %1  β %2</source>
        <translation>α %1  β %2</translation>
    </message>
    <message>
        <source>β %1 ≤ α %2</source>
        <translation>β %1 ≤ α %2</translation>
    </message>
    <message>
        <source>to try</source>
        <translation>belum</translation>
    </message>
    <message>
        <source>tried</source>
        <translation>dicoba</translation>
    </message>
    <message>
        <source>Values are %1.</source>
        <translation>Nilai adalah %1.</translation>
    </message>
    <message>
        <source>MAX: %1 picks the highest</source>
        <translation>MAX: %1 memilih tertinggi</translation>
    </message>
    <message>
        <source>MIN: %1 picks the lowest</source>
        <translation>MIN: %1 memilih terendah</translation>
    </message>
    <message>
        <source>where the search is now</source>
        <translation>posisi pencarian kini</translation>
    </message>
    <message>
        <source>best play for both</source>
        <translation>terbaik bagi keduanya</translation>
    </message>
    <message>
        <source>%1 can hold it down to this</source>
        <translation>%1 bisa menahannya di sini</translation>
    </message>
    <message>
        <source>cut, or pruned: never tried</source>
        <translation>dipangkas: tak pernah dicoba</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Ditelusuri</translation>
    </message>
    <message>
        <source>Plain minimax</source>
        <translation>Minimax biasa</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Semua</translation>
    </message>
    <message>
        <source>Searching this branch again: %1 nodes.</source>
        <translation>Menelusuri cabang ini lagi: %1 node.</translation>
    </message>
    <message>
        <source>Step over the next branch</source>
        <translation>Lompati cabang berikutnya</translation>
    </message>
    <message>
        <source>Step out of this node</source>
        <translation>Keluar dari node ini</translation>
    </message>
    <message>
        <source>Next change of best move</source>
        <translation>Perubahan langkah terbaik berikutnya</translation>
    </message>
    <message>
        <source>Next cut</source>
        <translation>Pemangkasan berikutnya</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Perbesar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Perkecil</translation>
    </message>
    <message>
        <source>Fit the tree in view</source>
        <translation>Paskan pohon</translation>
    </message>
    <message>
        <source>Draw every recorded node</source>
        <translation>Gambar semua node tercatat</translation>
    </message>
    <message>
        <source>Back to the finished search</source>
        <translation>Kembali ke akhir pencarian</translation>
    </message>
    <message>
        <source>Pick the node to the left</source>
        <translation>Pilih node di kiri</translation>
    </message>
    <message>
        <source>Pick the node to the right</source>
        <translation>Pilih node di kanan</translation>
    </message>
    <message>
        <source>Pick the node above</source>
        <translation>Pilih node di atas</translation>
    </message>
    <message>
        <source>Pick the node below</source>
        <translation>Pilih node di bawah</translation>
    </message>
    <message>
        <source>Searching this branch again.</source>
        <translation>Menelusuri cabang ini lagi.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Berhenti</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Setelah %1</translation>
    </message>
    <message>
        <source>Show that search</source>
        <translation>Lihat pencarian itu</translation>
    </message>
    <message>
        <source>All %1 recorded nodes</source>
        <translation>Seluruh %1 node tercatat</translation>
    </message>
    <message>
        <source>Why %1 was cut short</source>
        <translation>Mengapa %1 dipangkas</translation>
    </message>
    <message>
        <source>Run to here</source>
        <translation>Jalan ke sini</translation>
    </message>
    <message>
        <source>Search exactly</source>
        <translation>Telusuri eksak</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Lawan</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kalah</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Skor tertinggi</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Oleh</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Menang beruntun</translation>
    </message>
    <message>
        <source>Players and results</source>
        <translation>Pemain dan hasil</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Pemain baru</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Ganti nama</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Belum ada</translation>
    </message>
    <message>
        <source>Open a game, a case, a lesson or a problem set</source>
        <translation>Buka permainan, kasus, pelajaran, atau paket soal</translation>
    </message>
    <message>
        <source>Glasstable files</source>
        <translation>Berkas Glasstable</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Semua berkas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>About Glasstable</source>
        <translation>Tentang Glasstable</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tombol</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Di meja</translation>
    </message>
    <message>
        <source>In the inspector</source>
        <translation>Di inspektor</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Di mana saja</translation>
    </message>
    <message>
        <source>Glasstable</source>
        <translation>Glasstable</translation>
    </message>
    <message>
        <source>Play against an AI, and watch it think.</source>
        <translation>Bermainlah melawan AI, dan lihat ia berpikir.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 melawan %2</translation>
    </message>
    <message>
        <source>%1, move %2</source>
        <translation>%1, langkah %2</translation>
    </message>
    <message>
        <source>A game that cannot be read</source>
        <translation>Permainan yang tidak dapat dibaca</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Lessons and exercises</source>
        <translation>Pelajaran dan latihan</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Siapkan…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>%1 players</source>
        <translation>%1 pemain</translation>
    </message>
    <message>
        <source>%1 to %2 players</source>
        <translation>%1–%2 pemain</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Simpan otomatis gagal. %1</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Disimpan sebagai %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Tutup</translation>
    </message>
    <message>
        <source>%1 – Glasstable</source>
        <translation>%1 – Glasstable</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Simpan permainan</translation>
    </message>
    <message>
        <source>Glasstable games</source>
        <translation>Permainan Glasstable</translation>
    </message>
    <message>
        <source>This shows %1&apos;s hidden cards.</source>
        <translation>Ini membuka kartu tersembunyi %1.</translation>
    </message>
    <message>
        <source>This shows %1&apos;s role and hidden cards.</source>
        <translation>Ini membuka peran dan kartu tersembunyi %1.</translation>
    </message>
    <message>
        <source>This tells you something about %1&apos;s hidden cards.</source>
        <translation>Ini mengungkap sesuatu tentang kartu tersembunyi %1.</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Why not…?</source>
        <translation>Mengapa bukan…?</translation>
    </message>
    <message>
        <source>Whose thinking to show</source>
        <translation>Pemikiran siapa yang ditampilkan</translation>
    </message>
    <message>
        <source>Any bot</source>
        <translation>Semua bot</translation>
    </message>
    <message>
        <source>Panel options</source>
        <translation>Opsi panel</translation>
    </message>
    <message>
        <source>Play this</source>
        <translation>Mainkan ini</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Hint for %1</source>
        <translation>Petunjuk untuk %1</translation>
    </message>
    <message>
        <source>The position</source>
        <translation>Posisi</translation>
    </message>
    <message>
        <source>%1, watching</source>
        <translation>%1, mengamati</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Pencarian dihentikan.</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Cari lagi</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Seed: %1</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Amati</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Anda</translation>
    </message>
    <message>
        <source>The game begins.</source>
        <translation>Permainan dimulai.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Catatan: %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Tetap lakukan</translation>
    </message>
    <message>
        <source>Think again</source>
        <translation>Pikir lagi</translation>
    </message>
    <message>
        <source>Do it anyway  (Enter)</source>
        <translation>Tetap lakukan  (Enter)</translation>
    </message>
    <message>
        <source>Think again  (Esc)</source>
        <translation>Pikir lagi  (Esc)</translation>
    </message>
    <message>
        <source>Are you sure?</source>
        <translation>Anda yakin?</translation>
    </message>
    <message>
        <source>%1 chooses %2</source>
        <translation>%1 memilih %2</translation>
    </message>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, lalu %2</translation>
    </message>
    <message>
        <source>What if %1?</source>
        <translation>Bagaimana jika %1?</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Bukan giliran Anda.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Giliran Anda.</translation>
    </message>
    <message>
        <source>%1 must answer.</source>
        <translation>%1 harus menjawab.</translation>
    </message>
    <message>
        <source>The clock is stopped. Your next move starts it.</source>
        <translation>Waktu dihentikan, dan berjalan lagi setelah Anda melangkah.</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>Petunjuk: %1.</translation>
    </message>
    <message>
        <source>Working out a hint…</source>
        <translation>Menyiapkan petunjuk…</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Tonton</translation>
    </message>
    <message>
        <source>You are out. Watch the others play on, or skip to the end.</source>
        <translation>Anda tersingkir. Tonton yang lain, atau lompat ke akhir.</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>Lompat ke akhir</translation>
    </message>
    <message>
        <source>Paused before the next deal.</source>
        <translation>Dijeda sebelum babak berikutnya.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>%1 is thinking…</source>
        <translation>%1 sedang berpikir…</translation>
    </message>
    <message>
        <source>Preview, not the game</source>
        <translation>Pratinjau, bukan permainan</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 menang</translation>
    </message>
    <message>
        <source>%1 win</source>
        <translation>%1 menang</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Anda kalah</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Anda menang!</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>A practice game</source>
        <translation>Permainan latihan</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Main lagi</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Tinjau</translation>
    </message>
    <message>
        <source>Start of the game</source>
        <translation>Awal permainan</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Langkah sebelumnya</translation>
    </message>
    <message>
        <source>Pause or resume the bots</source>
        <translation>Jeda atau lanjutkan bot</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Langkah berikutnya</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Langkah terakhir</translation>
    </message>
    <message>
        <source>Note on this move</source>
        <translation>Catatan untuk langkah ini</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Laju</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linimasa</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Main baru</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Belajar</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Buka…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Simpan sebagai…</translation>
    </message>
    <message>
        <source>Save as a lesson…</source>
        <translation>Simpan sebagai pelajaran…</translation>
    </message>
    <message>
        <source>Make an exercise of this position</source>
        <translation>Jadikan posisi ini latihan</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentasi</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema terang</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Perbesar teks</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Perkecil teks</translation>
    </message>
    <message>
        <source>Open a lesson or a problem set…</source>
        <translation>Buka pelajaran atau paket soal…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Pelajaran</translation>
    </message>
    <message>
        <source>Tree sandbox</source>
        <translation>Lab pohon</translation>
    </message>
    <message>
        <source>Type a game tree, and step through its search.</source>
        <translation>Ketik pohon permainan, lalu ikuti pencariannya.</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>Cabang</translation>
    </message>
    <message>
        <source>The tree</source>
        <translation>Pohon</translation>
    </message>
    <message>
        <source>Brackets and numbers, as in ((3 5) (2 9))</source>
        <translation>Kurung dan angka, misalnya ((3 5) (2 9))</translation>
    </message>
    <message>
        <source>Random tree</source>
        <translation>Pohon acak</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritma</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Daun</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 sampai 9</translation>
    </message>
    <message>
        <source>Left, Right, Enter</source>
        <translation>Kiri, Kanan, Enter</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spasi</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>%1 in the deck</source>
        <translation>%1 di dek</translation>
    </message>
    <message>
        <source>%1 lives</source>
        <translation>%1 nyawa</translation>
    </message>
    <message>
        <source>It explodes!</source>
        <translation>Meledak!</translation>
    </message>
    <message>
        <source>No explosion</source>
        <translation>Tidak meledak</translation>
    </message>
    <message>
        <source>Out of Jail</source>
        <translation>Lolos dari Jail</translation>
    </message>
    <message>
        <source>Turn lost</source>
        <translation>Giliran hilang</translation>
    </message>
    <message>
        <source>%1 to draw</source>
        <translation>%1 di dek</translation>
    </message>
    <message>
        <source>%1 discarded</source>
        <translation>%1 dibuang</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giliran</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>Sekarat</translation>
    </message>
    <message>
        <source>Bang! table</source>
        <translation>Meja Bang!</translation>
    </message>
    <message>
        <source>%1, eliminated</source>
        <translation>%1, tersingkir</translation>
    </message>
    <message>
        <source>Turn up a card</source>
        <translation>Buka kartu</translation>
    </message>
    <message>
        <source>Try the Barrel</source>
        <translation>Coba Barrel</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Akhiri giliran</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Menyerah</translation>
    </message>
    <message>
        <source>%1  (Space)</source>
        <translation>%1  (Spasi)</translation>
    </message>
    <message>
        <source>%1  (E)</source>
        <translation>%1  (E)</translation>
    </message>
    <message>
        <source>Reach %1</source>
        <translation>Jangkau %1</translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Tangan %1</translation>
    </message>
    <message>
        <source>A hidden role</source>
        <translation>Peran tersembunyi</translation>
    </message>
    <message>
        <source>You would lose your %1, and your reach would drop from %2 to %3.</source>
        <translation>Anda akan kehilangan %1, dan jangkauan turun dari %2 ke %3.</translation>
    </message>
    <message>
        <source>You are at full life, so the Saloon would not heal you.</source>
        <translation>Nyawa Anda penuh, jadi Saloon tidak memulihkan Anda.</translation>
    </message>
    <message>
        <source>You would lose a life without trying the Barrel, which costs nothing.</source>
        <translation>Anda akan kehilangan nyawa tanpa mencoba Barrel, padahal mencobanya tidak merugikan.</translation>
    </message>
    <message>
        <source>N, Shift+N</source>
        <translation>N, Shift+N</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Kiri, Kanan</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Atas, Bawah</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Sort by rank or by suit</source>
        <translation>Urutkan menurut angka atau simbol</translation>
    </message>
    <message>
        <source>Straights up to JQKA2</source>
        <translation>Straight sampai JQKA2</translation>
    </message>
    <message>
        <source>Wide straights</source>
        <translation>Straight luas</translation>
    </message>
    <message>
        <source>Hong Kong straights</source>
        <translation>Straight Hong Kong</translation>
    </message>
    <message>
        <source>Deal %1 of %2</source>
        <translation>Babak %1 dari %2</translation>
    </message>
    <message>
        <source>3 is low, 2 is high</source>
        <translation>3 terendah, 2 tertinggi</translation>
    </message>
    <message>
        <source>♦ &lt; ♣ &lt; ♥ &lt; ♠</source>
        <translation>♦ &lt; ♣ &lt; ♥ &lt; ♠</translation>
    </message>
    <message>
        <source>No triples</source>
        <translation>Tanpa tris</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Pertama</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Kedua</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Ketiga</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>Keempat</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Pass</translation>
    </message>
    <message>
        <source>Last card</source>
        <translation>Kartu terakhir</translation>
    </message>
    <message>
        <source>Capsa table</source>
        <translation>Meja Capsa</translation>
    </message>
    <message>
        <source>Pass  (P)</source>
        <translation>Pass  (P)</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>✓ %1</source>
        <translation>✓ %1</translation>
    </message>
    <message>
        <source>1–%1</source>
        <translation>1–%1</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Balik arah</translation>
    </message>
    <message>
        <source>Add nothing</source>
        <translation>Tambah nol</translation>
    </message>
    <message>
        <source>of 100</source>
        <translation>dari 100</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Giliran %1</translation>
    </message>
    <message>
        <source>With jokers</source>
        <translation>Dengan joker</translation>
    </message>
    <message>
        <source>1 to 4</source>
        <translation>1 sampai 4</translation>
    </message>
    <message>
        <source>%1 played</source>
        <translation>%1 dimainkan</translation>
    </message>
    <message>
        <source>Kartu 100 table</source>
        <translation>Meja Kartu 100</translation>
    </message>
    <message>
        <source>%1B</source>
        <translation>%1 M</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1 jt</translation>
    </message>
    <message>
        <source>%1K</source>
        <translation>%1 rb</translation>
    </message>
    <message>
        <source>The money tree</source>
        <translation>Money tree</translation>
    </message>
    <message>
        <source>The TPK</source>
        <translation>TPK</translation>
    </message>
    <message>
        <source>The pruned TPK</source>
        <translation>TPK terpangkas</translation>
    </message>
    <message>
        <source>The exact solver</source>
        <translation>Solver eksak</translation>
    </message>
    <message>
        <source>The capped banker</source>
        <translation>Banker berbatas</translation>
    </message>
    <message>
        <source>Cerita: the story</source>
        <translation>Cerita</translation>
    </message>
    <message>
        <source>Passed: play again</source>
        <translation>Lulus: main lagi</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Terkunci</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Cerita</translation>
    </message>
    <message>
        <source>Open the rest of the round&apos;s boxes at random</source>
        <translation>Buka sisa kotak ronde ini secara acak</translation>
    </message>
    <message>
        <source>Arrows, Enter</source>
        <translation>Panah, Enter</translation>
    </message>
    <message>
        <source>Move to a box, and choose it</source>
        <translation>Pindah ke sebuah kotak, dan pilih</translation>
    </message>
    <message>
        <source>A, R</source>
        <translation>A, R</translation>
    </message>
    <message>
        <source>0 to 5</source>
        <translation>0 sampai 5</translation>
    </message>
    <message>
        <source>The banker</source>
        <translation>Banker</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronde %1 dari %2</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>kalah</translation>
    </message>
    <message>
        <source>drew</source>
        <translation>seri</translation>
    </message>
    <message>
        <source>won</source>
        <translation>menang</translation>
    </message>
    <message>
        <source>Game 2 · %1 %2 game 1, with %3 · %4</source>
        <translation>Permainan 2 · %1 %2 di permainan 1, dengan %3 · %4</translation>
    </message>
    <message>
        <source>Terima Atau Tolak · %1</source>
        <translation>Terima Atau Tolak · %1</translation>
    </message>
    <message>
        <source>Satu Lawan Satu, game 1 · %1</source>
        <translation>Satu Lawan Satu, permainan 1 · %1</translation>
    </message>
    <message>
        <source>Redenominasi · %1</source>
        <translation>Redenominasi · %1</translation>
    </message>
    <message>
        <source>??? · %1</source>
        <translation>??? · %1</translation>
    </message>
    <message>
        <source>Pesta · %1</source>
        <translation>Pesta · %1</translation>
    </message>
    <message>
        <source>Opened: %1 of 25</source>
        <translation>Terbuka: %1 dari 25</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 dtk</translation>
    </message>
    <message>
        <source>%1 picks a box</source>
        <translation>%1 memilih kotak</translation>
    </message>
    <message>
        <source>Your offer?</source>
        <translation>Tawaran Anda?</translation>
    </message>
    <message>
        <source>The banker calls…</source>
        <translation>Banker menelepon…</translation>
    </message>
    <message>
        <source>The banker&apos;s last offer to %1</source>
        <translation>Tawaran terakhir banker untuk %1</translation>
    </message>
    <message>
        <source>The banker&apos;s offer to %1</source>
        <translation>Tawaran banker untuk %1</translation>
    </message>
    <message>
        <source>The banker wins. %1 takes home</source>
        <translation>Banker menang. %1 membawa pulang</translation>
    </message>
    <message>
        <source>A draw. %1 takes home</source>
        <translation>Seri. %1 membawa pulang</translation>
    </message>
    <message>
        <source>%1 beats the banker, and takes home</source>
        <translation>%1 mengalahkan banker, dan membawa pulang</translation>
    </message>
    <message>
        <source>Terima Atau Tolak stage</source>
        <translation>Panggung Terima Atau Tolak</translation>
    </message>
    <message>
        <source>Open %1 at random</source>
        <translation>Buka %1 secara acak</translation>
    </message>
    <message>
        <source>Terima · Accept</source>
        <translation>Terima</translation>
    </message>
    <message>
        <source>Tolak · Reject</source>
        <translation>Tolak</translation>
    </message>
    <message>
        <source>%3</source>
        <translation>%3</translation>
    </message>
    <message>
        <source>%3 %1 &gt; %2</source>
        <translation>%3 %1 &gt; %2</translation>
    </message>
    <message>
        <source>%3 %1 + %2</source>
        <translation>%3 %1 + %2</translation>
    </message>
    <message>
        <source>%3 %1 = %2</source>
        <translation>%3 %1 = %2</translation>
    </message>
    <message>
        <source>%1, level %2.</source>
        <translation>%1, level %2.</translation>
    </message>
    <message>
        <source>Element: %1.</source>
        <translation>Elemen: %1.</translation>
    </message>
    <message>
        <source>Cards of levels %1 and %2</source>
        <translation>Kartu level %1 dan %2</translation>
    </message>
    <message>
        <source>%1, depth %2</source>
        <translation>%1, kedalaman %2</translation>
    </message>
    <message>
        <source>%1.  %2</source>
        <translation>%1.  %2</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Berlatih</translation>
    </message>
    <message>
        <source>Play for cards</source>
        <translation>Pertaruhkan kartu</translation>
    </message>
    <message>
        <source>Resume that game</source>
        <translation>Lanjutkan permainan itu</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Ambil</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Lawan</translation>
    </message>
    <message>
        <source>Trade rule</source>
        <translation>Aturan tukar</translation>
    </message>
    <message>
        <source>You lose %1.</source>
        <translation>Anda kehilangan %1.</translation>
    </message>
    <message>
        <source>One: the winner takes one card</source>
        <translation>One: pemenang ambil satu kartu</translation>
    </message>
    <message>
        <source>All: the winner takes all five</source>
        <translation>All: pemenang mengambil semua</translation>
    </message>
    <message>
        <source>Rematch %1 of %2</source>
        <translation>Ulangan %1 dari %2</translation>
    </message>
    <message>
        <source>Open hands</source>
        <translation>Tangan terbuka</translation>
    </message>
    <message>
        <source>Hidden hands</source>
        <translation>Tangan tertutup</translation>
    </message>
    <message>
        <source>FF8</source>
        <translation>FF8</translation>
    </message>
    <message>
        <source>1 to 5</source>
        <translation>1 sampai 5</translation>
    </message>
    <message>
        <source>Move to a card or a cell, and choose it</source>
        <translation>Pindah ke kartu atau kotak, dan pilih</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Koleksi</translation>
    </message>
    <message>
        <source>A hidden card</source>
        <translation>Kartu tersembunyi</translation>
    </message>
    <message>
        <source>Triple Triad table</source>
        <translation>Meja Triple Triad</translation>
    </message>
    <message>
        <source>That card is your opponent&apos;s. Pick one from your own hand.</source>
        <translation>Itu kartu lawan. Pilih dari tangan Anda sendiri.</translation>
    </message>
    <message>
        <source>Pick a card from your hand first, then a cell.</source>
        <translation>Pilih dahulu kartu dari tangan Anda, lalu sebuah kotak.</translation>
    </message>
    <message>
        <source>There is no language &quot;%1&quot;.</source>
        <translation>Tidak ada bahasa &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>Manusia</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Expected ROLE=AGENT, but found &quot;%1&quot;.</source>
        <translation>Diharapkan PERAN=AGEN, tetapi ditemukan &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The role %1 is given twice.</source>
        <translation>Peran %1 diberikan dua kali.</translation>
    </message>
    <message>
        <source>Each agent&apos;s score in each role</source>
        <translation>Skor tiap agen dalam tiap peran</translation>
    </message>
    <message>
        <source>agent</source>
        <translation>agen</translation>
    </message>
    <message>
        <source>%1 of %2 games</source>
        <translation>%1 dari %2 permainan</translation>
    </message>
    <message>
        <source>%1 has no exact solver.</source>
        <translation>%1 tidak punya solver eksak.</translation>
    </message>
    <message>
        <source>The game is over, so there is nothing to decide.</source>
        <translation>Permainan sudah selesai, jadi tidak ada yang diputuskan.</translation>
    </message>
    <message>
        <source>Expected %1, but the agent plays %2.</source>
        <translation>Langkah yang diharapkan %1, tetapi agen memainkan %2.</translation>
    </message>
    <message>
        <source>%1: value %2, and the game is over</source>
        <translation>%1: nilai %2, dan permainan selesai</translation>
    </message>
    <message>
        <source>%1: value %2, best move %3, %4 nodes</source>
        <translation>%1: nilai %2, langkah terbaik %3, %4 node</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Tidak ada perintah &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>Keluaran tidak dapat ditulis.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>masukan standar</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;.</source>
        <translation>Tidak ada format &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Give one thing to draw: a case, a game file, or --tree.</source>
        <translation>Berikan satu hal untuk digambar: kasus, berkas permainan, atau --tree.</translation>
    </message>
    <message>
        <source>The input ended while %1 was to move.</source>
        <translation>Masukan berakhir saat giliran %1.</translation>
    </message>
    <message>
        <source>  best</source>
        <translation>  terbaik</translation>
    </message>
    <message>
        <source>  cut as beta %1 &lt;= alpha %2; moves pruned: %3</source>
        <translation>  dipangkas karena beta %1 &lt;= alpha %2; langkah dipangkas: %3</translation>
    </message>
    <message>
        <source>%1 visited</source>
        <translation>%1 ditelusuri</translation>
    </message>
    <message>
        <source>Generation %1: best %2, mean %3, diversity %4</source>
        <translation>Generasi %1: terbaik %2, rata-rata %3, keragaman %4</translation>
    </message>
    <message>
        <source>No bot chose a move in this game. Give --move and --agent.</source>
        <translation>Tidak ada bot yang memilih langkah dalam permainan ini. Berikan --move dan --agent.</translation>
    </message>
    <message>
        <source>The game has only %1 moves.</source>
        <translation>Permainan ini hanya punya %1 langkah.</translation>
    </message>
    <message>
        <source>The agent has changed since it chose move %1. Name it with --agent to draw what it does now.</source>
        <translation>Agen telah berubah sejak memilih langkah %1. Sebutkan dengan --agent untuk menggambar perilakunya kini.</translation>
    </message>
    <message>
        <source>There is no trace to draw.</source>
        <translation>Tidak ada jejak untuk digambar.</translation>
    </message>
    <message>
        <source>This decision has no trace &quot;%1&quot;.</source>
        <translation>Keputusan ini tidak punya jejak &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>--render is for glasstable-cli to call. Use its command export.</source>
        <translation>--render dipanggil oleh glasstable-cli. Pakai perintah export-nya.</translation>
    </message>
    <message>
        <source>Start this game.</source>
        <translation>Mulai permainan ini.</translation>
    </message>
    <message>
        <source>The game&apos;s seed.</source>
        <translation>Seed permainan.</translation>
    </message>
    <message>
        <source>Save the game here after every move.</source>
        <translation>Simpan permainan di sini setelah tiap langkah.</translation>
    </message>
    <message>
        <source>Give one file, or --game, to open.</source>
        <translation>Berikan satu berkas, atau --game, untuk dibuka.</translation>
    </message>
    <message>
        <source>--%1 goes with --game.</source>
        <translation>--%1 dipakai bersama --game.</translation>
    </message>
    <message>
        <source>There is no display to open a window on. glasstable-cli needs none.</source>
        <translation>Tidak ada layar untuk membuka jendela. glasstable-cli tidak memerlukannya.</translation>
    </message>
    <message>
        <source>The profile could not be used: %1.</source>
        <translation>Profil tidak dapat dipakai: %1.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Ketik nama dahulu.</translation>
    </message>
    <message>
        <source>%1 It is left as it is, in %2. You can play, but results and cards will not be kept.</source>
        <translation>%1 Berkasnya dibiarkan apa adanya, di %2. Anda bisa bermain, tetapi hasil dan kartu tidak disimpan.</translation>
    </message>
    <message>
        <source>The profile is some other program&apos;s database.</source>
        <translation>Profil ini basis data milik program lain.</translation>
    </message>
    <message>
        <source>The profile is from a newer Glasstable: its version is %1, and this one reads up to %2.</source>
        <translation>Profil ini dari Glasstable yang lebih baru: versinya %1, sedangkan yang ini membaca sampai %2.</translation>
    </message>
    <message>
        <source>The profile is damaged.</source>
        <translation>Profil rusak.</translation>
    </message>
    <message>
        <source>There is already a player called %1.</source>
        <translation>Sudah ada pemain bernama %1.</translation>
    </message>
    <message>
        <source>Another window has staked or traded these cards. Open the collection again.</source>
        <translation>Jendela lain telah mempertaruhkan atau menukar kartu ini. Buka lagi koleksinya.</translation>
    </message>
    <message>
        <source>A quotation mark is opened here, and never closed.</source>
        <translation>Tanda kutip dibuka di sini, dan tidak pernah ditutup.</translation>
    </message>
    <message>
        <source>This should be one JSON object whose &quot;format&quot; is &quot;%1&quot;.</source>
        <translation>Ini seharusnya satu objek JSON dengan &quot;format&quot; bernilai &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>An ordinary card adds its number.</source>
        <translation>Kartu biasa menambahkan angkanya.</translation>
    </message>
    <message>
        <source>%1 makes the total 100.</source>
        <translation>%1 menjadikan total 100.</translation>
    </message>
    <message>
        <source>%1 leaves the total alone.</source>
        <translation>%1 tidak mengubah total.</translation>
    </message>
    <message>
        <source>All correct.</source>
        <translation>Semua benar.</translation>
    </message>
    <message>
        <source>Step %1: %2 is not filled in.</source>
        <translation>Tahap %1: %2 belum diisi.</translation>
    </message>
    <message>
        <source>There is no kind of exercise &quot;%1&quot;.</source>
        <translation>Tidak ada jenis latihan &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Chromosome</source>
        <translation>Kromosom</translation>
    </message>
    <message>
        <source>Running total</source>
        <translation>Total kumulatif</translation>
    </message>
    <message>
        <source>%1 + %2 = %3.</source>
        <translation>%1 + %2 = %3.</translation>
    </message>
    <message>
        <source>the running total of row %1</source>
        <translation>total kumulatif baris %1</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Induk</translation>
    </message>
    <message>
        <source>Spin</source>
        <translation>Putaran</translation>
    </message>
    <message>
        <source>Row picked</source>
        <translation>Baris terpilih</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Anak</translation>
    </message>
    <message>
        <source>Cut after gene</source>
        <translation>Potong setelah gen</translation>
    </message>
    <message>
        <source>child %1</source>
        <translation>anak %1</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Menjadi</translation>
    </message>
    <message>
        <source>One generation</source>
        <translation>Satu generasi</translation>
    </message>
    <message>
        <source>Carry out selection, crossover and mutation.</source>
        <translation>Lakukan seleksi, crossover, dan mutasi.</translation>
    </message>
    <message>
        <source>A candidate is feasible if %1.</source>
        <translation>Kandidat layak jika %1.</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Feasible?</source>
        <translation>Layak?</translation>
    </message>
    <message>
        <source>The choice</source>
        <translation>Pilihan</translation>
    </message>
    <message>
        <source>the candidate played</source>
        <translation>kandidat yang dimainkan</translation>
    </message>
    <message>
        <source>This list must have 1 to %1 items.</source>
        <translation>Daftar ini harus berisi 1 sampai %1 butir.</translation>
    </message>
    <message>
        <source>A set may have at most %1 exercises.</source>
        <translation>Satu paket paling banyak %1 latihan.</translation>
    </message>
    <message>
        <source>This row has more cells than the header. Put a name that holds a comma in quotation marks.</source>
        <translation>Baris ini punya lebih banyak sel daripada judulnya. Beri tanda kutip pada nama yang memuat koma.</translation>
    </message>
    <message>
        <source>A name must have 1 to %1 letters.</source>
        <translation>Nama harus 1 sampai %1 huruf.</translation>
    </message>
    <message>
        <source>A roster may have at most %1 students.</source>
        <translation>Daftar kelas paling banyak %1 mahasiswa.</translation>
    </message>
    <message>
        <source>The TPK, if the offer is rejected</source>
        <translation>TPK, jika tawaran ditolak</translation>
    </message>
    <message>
        <source>%1 is less than %2, so the banker wins.</source>
        <translation>%1 kurang dari %2, jadi banker menang.</translation>
    </message>
    <message>
        <source>%1 is more than %2, so the contestant wins.</source>
        <translation>%1 lebih dari %2, jadi kontestan menang.</translation>
    </message>
    <message>
        <source>%1 equals %2, so it is a draw.</source>
        <translation>%1 sama dengan %2, jadi seri.</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>baris %1, kolom %2</translation>
    </message>
    <message>
        <source>B cells</source>
        <translation>Sel B</translation>
    </message>
    <message>
        <source>w_B, in percent</source>
        <translation>w_B, dalam persen</translation>
    </message>
    <message>
        <source>Winning chances</source>
        <translation>Peluang kemenangan</translation>
    </message>
    <message>
        <source>%1 is never visited.</source>
        <translation>%1 tidak pernah ditelusuri.</translation>
    </message>
    <message>
        <source>the value of %1</source>
        <translation>nilai %1</translation>
    </message>
    <message>
        <source>α at %1</source>
        <translation>α di %1</translation>
    </message>
    <message>
        <source>β at %1</source>
        <translation>β di %1</translation>
    </message>
    <message>
        <source>There is no choice &quot;%1&quot;.</source>
        <translation>Tidak ada pilihan &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The lesson expects %1 to be %2, but the algorithm gives %3.</source>
        <translation>Pelajaran mengharapkan %1 bernilai %2, tetapi algoritma memberi %3.</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>Daftarnya kosong.</translation>
    </message>
    <message>
        <source>A { is never closed. Write {{ for the brace itself.</source>
        <translation>Ada { yang tidak ditutup. Tulis {{ untuk kurung kurawal itu sendiri.</translation>
    </message>
    <message>
        <source>There is no scene &quot;%1&quot;.</source>
        <translation>Tidak ada adegan &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no fact &quot;%1&quot;.</source>
        <translation>Tidak ada fakta &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A lesson needs at least one step.</source>
        <translation>Pelajaran perlu sedikitnya satu tahap.</translation>
    </message>
    <message>
        <source>Each note becomes a step of the lesson, and this game has none. Add notes to its moves on the timeline.</source>
        <translation>Tiap catatan menjadi satu tahap pelajaran, dan permainan ini belum punya. Tambahkan catatan pada langkahnya di linimasa.</translation>
    </message>
    <message>
        <source>A question without choices needs a number or a legal move for its answer.</source>
        <translation>Pertanyaan tanpa pilihan memerlukan bilangan atau langkah sah sebagai jawabannya.</translation>
    </message>
    <message>
        <source>Step %1 of the lesson: %2</source>
        <translation>Tahap %1 pelajaran: %2</translation>
    </message>
    <message>
        <source>Rule %1 selects %2. Its score is %3.</source>
        <translation>Aturan %1 menyeleksi %2. Skornya adalah %3.</translation>
    </message>
    <message>
        <source>%1 → ?</source>
        <translation>%1 → ?</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Node</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>Fate</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>cut</source>
        <translation>pangkas</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Got as far as</source>
        <translation>Sampai pada</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Keterangan</translation>
    </message>
    <message>
        <source>A figure&apos;s name must end in .svg, .png, .pdf, .csv or .dot.</source>
        <translation>Nama gambar harus berakhiran .svg, .png, .pdf, .csv atau .dot.</translation>
    </message>
    <message>
        <source>Export this figure</source>
        <translation>Ekspor gambar ini</translation>
    </message>
    <message>
        <source>β %1 &lt; α %2</source>
        <translation>β %1 &lt; α %2</translation>
    </message>
    <message>
        <source>Save as a lesson</source>
        <translation>Simpan sebagai pelajaran</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>Pelajaran saya</translation>
    </message>
    <message>
        <source>Save as shown…</source>
        <translation>Simpan seperti tampilan…</translation>
    </message>
    <message>
        <source>Save a blank to fill in…</source>
        <translation>Simpan versi kosong untuk diisi…</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Salin sebagai gambar</translation>
    </message>
    <message>
        <source>Reveal or hide the values</source>
        <translation>Buka atau sembunyikan nilai</translation>
    </message>
    <message>
        <source>The problem, with its values hidden</source>
        <translation>Soalnya, dengan nilai tersembunyi</translation>
    </message>
    <message>
        <source>Problem set</source>
        <translation>Paket soal</translation>
    </message>
    <message>
        <source>Check my answers</source>
        <translation>Periksa jawaban saya</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Sebelumnya</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Berikutnya</translation>
    </message>
    <message>
        <source>Save my answers to hand in…</source>
        <translation>Simpan jawaban untuk dikumpulkan…</translation>
    </message>
    <message>
        <source>Save my answers</source>
        <translation>Simpan jawaban saya</translation>
    </message>
    <message>
        <source>Exercise %1 of %2   %3</source>
        <translation>Latihan %1 dari %2   %3</translation>
    </message>
    <message>
        <source>✓ Finished</source>
        <translation>✓ Selesai</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Tahap %1 dari %2</translation>
    </message>
    <message>
        <source>About %1 minutes</source>
        <translation>Sekitar %1 menit</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>Jawabannya: %1</translation>
    </message>
    <message>
        <source>✗ Not quite. The answer: %1</source>
        <translation>✗ Belum tepat. Jawabannya: %1</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Jawaban Anda</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Kemajuan</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Main dari sini</translation>
    </message>
    <message>
        <source>Running the algorithm…</source>
        <translation>Menjalankan algoritma…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Tunjukkan</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>The folder cannot be read: %1.</source>
        <translation>Folder tidak dapat dibaca: %1.</translation>
    </message>
    <message>
        <source>Exercise %1. %2</source>
        <translation>Latihan %1. %2</translation>
    </message>
    <message>
        <source>%1 adds nothing.</source>
        <translation>%1 menambah nol.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Eksak</translation>
    </message>
    <message>
        <source>exact %1</source>
        <translation>eksak %1</translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation>+%1 lagi</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>Generasi %1</translation>
    </message>
    <message>
        <source>▾ %1</source>
        <translation>▾ %1</translation>
    </message>
    <message>
        <source>sets %1</source>
        <translation>penentu %1</translation>
    </message>
    <message>
        <source>The rules of %1</source>
        <translation>Aturan %1</translation>
    </message>
    <message>
        <source>Playing as %1 · Results</source>
        <translation>Bermain sebagai %1 · Hasil</translation>
    </message>
    <message>
        <source>Continue %1</source>
        <translation>Lanjutkan %1</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>Hanya %1</translation>
    </message>
    <message>
        <source>Pass the screen to %1</source>
        <translation>Serahkan layar kepada %1</translation>
    </message>
    <message>
        <source>I am %1: show my cards</source>
        <translation>Saya %1: tampilkan kartu saya</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nama: %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Paket %1</translation>
    </message>
    <message>
        <source>Which move will %1 choose?</source>
        <translation>Langkah mana yang akan dipilih %1?</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Distance %1</source>
        <translation>Jarak %1</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <translation>Lv %1</translation>
    </message>
    <message>
        <source>Step %1 / %2</source>
        <translation>Tahap %1 / %2</translation>
    </message>
    <message>
        <source>Top %1, right %2, bottom %3, left %4.</source>
        <translation>Atas %1, kanan %2, bawah %3, kiri %4.</translation>
    </message>
    <message>
        <source>No other move was worth playing out.</source>
        <translation>Tidak ada langkah lain yang layak disimulasikan.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ahli</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Upaya</translation>
    </message>
    <message>
        <source>Tree search</source>
        <translation>Pencarian pohon</translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <translation>Monte Carlo</translation>
    </message>
    <message>
        <source>Playouts</source>
        <translation>Simulasi</translation>
    </message>
    <message>
        <source>Exploration %</source>
        <translation>Eksplorasi %</translation>
    </message>
    <message>
        <source>%1 is better than %2: it leads by %3 points (%4 to %5).</source>
        <translation>%1 lebih baik dari %2: unggul %3 poin (%4 sampai %5).</translation>
    </message>
    <message>
        <source>A league needs 2 to %1 agents.</source>
        <translation>Liga perlu 2 sampai %1 agen.</translation>
    </message>
    <message>
        <source>%1 is the best, ahead of %2.</source>
        <translation>%1 yang terbaik, di depan %2.</translation>
    </message>
    <message>
        <source>Too close to call between %1 and %2.</source>
        <translation>Terlalu tipis untuk dipastikan antara %1 dan %2.</translation>
    </message>
    <message>
        <source>After %1 playouts</source>
        <translation>Setelah %1 simulasi</translation>
    </message>
    <message>
        <source>Expansion</source>
        <translation>Ekspansi</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulasi</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>Perambatan balik</translation>
    </message>
    <message>
        <source>Playout %1: %2</source>
        <translation>Simulasi %1: %2</translation>
    </message>
    <message>
        <source>The game ends inside the tree, so there is no node to add.</source>
        <translation>Permainan berakhir di dalam pohon, jadi tidak ada node yang ditambahkan.</translation>
    </message>
    <message>
        <source>Some moves have not been tried yet, so the search stays at the root.</source>
        <translation>Masih ada langkah yang belum dicoba, jadi pencarian tetap di akar.</translation>
    </message>
    <message>
        <source>The playouts ran out before that move was tried.</source>
        <translation>Simulasi habis sebelum langkah itu dicoba.</translation>
    </message>
    <message>
        <source>%1 scored %2, give or take %3. Playouts: %4.</source>
        <translation>Skor %1 adalah %2, plus minus %3. Simulasi: %4.</translation>
    </message>
    <message>
        <source>%1 scored %2, so the two are too close to call.</source>
        <translation>Skor %1 adalah %2, jadi selisih keduanya terlalu tipis.</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Bawah</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Atas</translation>
    </message>
    <message>
        <source>while the budget lasts:</source>
        <translation>selama anggaran tersisa:</translation>
    </message>
    <message>
        <source>for each playout, on a new deal:</source>
        <translation>tiap simulasi, pembagian baru:</translation>
    </message>
    <message>
        <source>  expand: add an untried move</source>
        <translation>  ekspansi: tambah langkah baru</translation>
    </message>
    <message>
        <source>  simulate: play on at random</source>
        <translation>  simulasi: lanjutkan acak</translation>
    </message>
    <message>
        <source>  back up the result</source>
        <translation>  rambatkan hasilnya</translation>
    </message>
    <message>
        <source>play the most visited move</source>
        <translation>mainkan yang tersering dikunjungi</translation>
    </message>
    <message>
        <source>%1 scores %2, just like %3. %5</source>
        <translation>Skor %1 adalah %2, sama dengan %3. %5</translation>
    </message>
    <message>
        <source>A tie goes to the earlier move.</source>
        <translation>Jika sama, langkah yang lebih awal menang.</translation>
    </message>
    <message>
        <source>★ %1</source>
        <translation>★ %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>new</source>
        <translation>baru</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Tanding</translation>
    </message>
    <message>
        <source>Sweep a parameter</source>
        <translation>Variasi parameter</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Agent %1</source>
        <translation>Agen %1</translation>
    </message>
    <message>
        <source>Export %1…</source>
        <translation>Ekspor %1…</translation>
    </message>
    <message>
        <source>%1  ·  %2 of %3 games  ·  seed %4</source>
        <translation>%1  ·  %2 dari %3 permainan  ·  seed %4</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Sejauh ini: %1</translation>
    </message>
    <message>
        <source>The first agent has no parameter to sweep.</source>
        <translation>Agen pertama tidak punya parameter untuk divariasikan.</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>lawan %1</translation>
    </message>
    <message>
        <source>▼ %1</source>
        <translation>▼ %1</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>▲ %1</source>
        <translation>▲ %1</translation>
    </message>
    <message>
        <source>--shard needs --seed, so that all shards belong to one run.</source>
        <translation>--shard memerlukan --seed, agar semua shard berasal dari pertandingan yang sama.</translation>
    </message>
    <message>
        <source>Shard %1 is given twice.</source>
        <translation>Shard %1 diberikan dua kali.</translation>
    </message>
    <message>
        <source>There is no shard to merge.</source>
        <translation>Tidak ada shard untuk digabungkan.</translation>
    </message>
    <message>
        <source>Of %1 shards, these are missing: %2</source>
        <translation>Dari %1 shard, yang berikut belum ada: %2</translation>
    </message>
    <message>
        <source>The top of the tree</source>
        <translation>Puncak pohon</translation>
    </message>
    <message>
        <source>The moves, with their playouts and means</source>
        <translation>Langkah-langkah, dengan simulasi dan rata-ratanya</translation>
    </message>
    <message>
        <source>The means of the best moves, by playouts</source>
        <translation>Rata-rata langkah terbaik, menurut banyaknya simulasi</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>gugur</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Kini</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Jalankan</translation>
    </message>
    <message>
        <source>The scores, by games played</source>
        <translation>Skor, menurut banyaknya permainan</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Ekspor hasil</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agen</translation>
    </message>
    <message>
        <source>≈ too close to call</source>
        <translation>≈ terlalu tipis</translation>
    </message>
    <message>
        <source>Whose games to list</source>
        <translation>Pasangan agen yang permainannya ditampilkan</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>seri</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>kalah</translation>
    </message>
    <message>
        <source>The agent is missing.</source>
        <translation>Agen tidak ditemukan.</translation>
    </message>
    <message>
        <source>The agent crashed.</source>
        <translation>Agen berhenti mendadak.</translation>
    </message>
    <message>
        <source>The agent ran out of time.</source>
        <translation>Agen kehabisan waktu.</translation>
    </message>
    <message>
        <source>The agent never flushed its answer.</source>
        <translation>Agen tidak pernah mem-flush jawabannya.</translation>
    </message>
    <message>
        <source>The agent played an illegal move.</source>
        <translation>Agen memainkan langkah yang tidak sah.</translation>
    </message>
    <message>
        <source>The position could not be saved. %1</source>
        <translation>Posisinya tidak dapat disimpan. %1</translation>
    </message>
    <message>
        <source>The position is saved as a case: %1</source>
        <translation>Posisinya disimpan sebagai kasus: %1</translation>
    </message>
    <message>
        <source>There is no op &quot;%1&quot;.</source>
        <translation>Tidak ada op &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no state yet in this decision: ask for a sample.</source>
        <translation>Belum ada state dalam keputusan ini: mintalah sampel.</translation>
    </message>
    <message>
        <source>One decision may have at most %1 states.</source>
        <translation>Satu keputusan paling banyak memiliki %1 state.</translation>
    </message>
    <message>
        <source>Any seat</source>
        <translation>Kursi mana pun</translation>
    </message>
    <message>
        <source>%1 is to move</source>
        <translation>%1 mendapat giliran</translation>
    </message>
    <message>
        <source>%1 disagrees with %2</source>
        <translation>%1 berbeda pilihan dengan %2</translation>
    </message>
    <message>
        <source>%1 loses more than %2 points</source>
        <translation>%1 rugi lebih dari %2 poin</translation>
    </message>
    <message>
        <source>%1 is to move.</source>
        <translation>Giliran %1 melangkah.</translation>
    </message>
    <message>
        <source>%1 chose %2.</source>
        <translation>%1 memilih %2.</translation>
    </message>
    <message>
        <source>%1 would choose %2.</source>
        <translation>%1 akan memilih %2.</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 poin</translation>
    </message>
    <message>
        <source>%1 ± %2 points</source>
        <translation>%1 ± %2 poin</translation>
    </message>
    <message>
        <source>No choice is better than another here.</source>
        <translation>Di sini tidak ada pilihan yang lebih baik daripada yang lain.</translation>
    </message>
    <message>
        <source>Move %1: %2 chose %3.</source>
        <translation>Langkah %1: %2 memilih %3.</translation>
    </message>
    <message>
        <source>The agent: %1</source>
        <translation>Agen: %1</translation>
    </message>
    <message>
        <source>The reference: %1</source>
        <translation>Acuan: %1</translation>
    </message>
    <message>
        <source>The first difference</source>
        <translation>Perbedaan pertama</translation>
    </message>
    <message>
        <source>Bounds are not passed down</source>
        <translation>Batas tidak diteruskan ke bawah</translation>
    </message>
    <message>
        <source>Both play %1.</source>
        <translation>Keduanya memainkan %1.</translation>
    </message>
    <message>
        <source>The agent plays %1, and the reference %2.</source>
        <translation>Agen memainkan %1, dan acuan %2.</translation>
    </message>
    <message>
        <source>Their traces agree.</source>
        <translation>Jejak keduanya sama.</translation>
    </message>
    <message>
        <source>for each turn:</source>
        <translation>untuk tiap giliran:</translation>
    </message>
    <message>
        <source>  gather the evidence</source>
        <translation>  kumpulkan bukti</translation>
    </message>
    <message>
        <source>the program&apos;s own score</source>
        <translation>skor program itu sendiri</translation>
    </message>
    <message>
        <source>it is a legal move</source>
        <translation>langkahnya sah</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Tawaran</translation>
    </message>
    <message>
        <source>These are the program&apos;s own offers.</source>
        <translation>Ini tawaran dari program itu sendiri.</translation>
    </message>
    <message>
        <source>There may be at most %1 families.</source>
        <translation>Paling banyak boleh ada %1 famili.</translation>
    </message>
    <message>
        <source>The program left that move out of its chromosomes.</source>
        <translation>Program tidak memasukkan langkah itu ke kromosomnya.</translation>
    </message>
    <message>
        <source>as the program counts it.</source>
        <translation>menurut hitungan program.</translation>
    </message>
    <message>
        <source>This list may hold from %1 to %2 items, not %3.</source>
        <translation>Daftar ini boleh memuat %1 sampai %2 butir, bukan %3.</translation>
    </message>
    <message>
        <source>Plays %1: “%2”</source>
        <translation>Memainkan %1: “%2”</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>posisi awal</translation>
    </message>
    <message>
        <source>A parent must come before its child, or the tree could be a cycle.</source>
        <translation>Induk harus mendahului anaknya, atau pohon itu bisa menjadi siklus.</translation>
    </message>
    <message>
        <source>A max or min node needs a child that was searched.</source>
        <translation>Node max atau min memerlukan anak yang ditelusuri.</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>Pemain lain</translation>
    </message>
    <message>
        <source>At the root:</source>
        <translation>Di akar:</translation>
    </message>
    <message>
        <source>After %1:</source>
        <translation>Setelah %1:</translation>
    </message>
    <message>
        <source>β %1 &gt; α %2</source>
        <translation>β %1 &gt; α %2</translation>
    </message>
    <message>
        <source>The program sent no trace to draw.</source>
        <translation>Program tidak mengirim jejak untuk digambar.</translation>
    </message>
    <message>
        <source>Forfeits: %1.</source>
        <translation>Kalah WO: %1.</translation>
    </message>
    <message>
        <source>Game %1, forfeited by %2: %3</source>
        <translation>Permainan %1, %2 kalah WO: %3</translation>
    </message>
    <message>
        <source>%1 of %2 games. Mistakes: %3 in %4 choices</source>
        <translation>%1 dari %2 permainan. Kesalahan: %3 dalam %4 pilihan</translation>
    </message>
    <message>
        <source>Paused after move %1.</source>
        <translation>Dijeda setelah langkah %1.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Bandingkan</translation>
    </message>
    <message>
        <source>Tick at least one move.</source>
        <translation>Centang setidaknya satu langkah.</translation>
    </message>
    <message>
        <source>%1 is to move. Legal moves: %2.</source>
        <translation>Giliran %1. Langkah yang sah: %2.</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Editor posisi</translation>
    </message>
    <message>
        <source>… and %1 more messages …</source>
        <translation>… dan %1 pesan lagi …</translation>
    </message>
    <message>
        <source>No program has moved yet.</source>
        <translation>Belum ada program yang melangkah.</translation>
    </message>
    <message>
        <source>%1  ·  %2 ms</source>
        <translation>%1  ·  %2 ms</translation>
    </message>
    <message>
        <source>Reviewing: %1 of %2 choices</source>
        <translation>Meninjau: %1 dari %2 pilihan</translation>
    </message>
    <message>
        <source>Your mistakes so far: %3 in %2 choices</source>
        <translation>Kesalahan Anda: %3 dalam %2 pilihan</translation>
    </message>
    <message>
        <source>Mistakes: %3 in %2 choices</source>
        <translation>Kesalahan: %3 dalam %2 pilihan</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>Belum ada.</translation>
    </message>
    <message>
        <source>The turn</source>
        <translation>Giliran</translation>
    </message>
    <message>
        <source>Whose turn</source>
        <translation>Giliran siapa</translation>
    </message>
    <message>
        <source>BANG! cards played</source>
        <translation>BANG! dimainkan</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Karakter</translation>
    </message>
    <message>
        <source>Life</source>
        <translation>Nyawa</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Tangan</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Di meja</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Dek</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Buangan</translation>
    </message>
    <message>
        <source>The trick</source>
        <translation>Putaran</translation>
    </message>
    <message>
        <source>To beat</source>
        <translation>Untuk dikalahkan</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Dimainkan oleh</translation>
    </message>
    <message>
        <source>To move</source>
        <translation>Giliran</translation>
    </message>
    <message>
        <source>Seats that passed</source>
        <translation>Kursi yang pass</translation>
    </message>
    <message>
        <source>Played earlier in the deal</source>
        <translation>Sudah dimainkan dalam babak ini</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Tangan</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Meja</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Arah</translation>
    </message>
    <message>
        <source>Seats that are out</source>
        <translation>Kursi yang gugur</translation>
    </message>
    <message>
        <source>Covered or lost</source>
        <translation>Ditutup atau hilang</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Kotak %1</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Pemilik</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %4 to %2, not &quot;%3&quot;.</source>
        <translation>%1 harus bilangan bulat dari %4 sampai %2, bukan &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>Each message needs a line of its own.</source>
        <translation>Tiap pesan memerlukan barisnya sendiri.</translation>
    </message>
    <message>
        <source>This request&apos;s id is %1, not %2.</source>
        <translation>Id permintaan ini %1, bukan %2.</translation>
    </message>
    <message>
        <source>It answered, but did not end when its input closed.</source>
        <translation>Ia menjawab, tetapi tidak berakhir ketika masukannya ditutup.</translation>
    </message>
    <message>
        <source>An answer may be at most %1 MiB. Record fewer levels or generations.</source>
        <translation>Satu jawaban paling besar %1 MiB. Rekam lebih sedikit tingkat atau generasi.</translation>
    </message>
    <message>
        <source>It wrote a line of more than %1 MiB.</source>
        <translation>Ia menulis baris yang lebih dari %1 MiB.</translation>
    </message>
    <message>
        <source>It keeps asking, but does not read the replies.</source>
        <translation>Ia terus bertanya, tetapi tidak membaca balasannya.</translation>
    </message>
    <message>
        <source>The shell cannot run this: %1</source>
        <translation>Shell tidak dapat menjalankan ini: %1</translation>
    </message>
    <message>
        <source>The system stopped it: %1.</source>
        <translation>Sistem menghentikannya: %1.</translation>
    </message>
    <message>
        <source>It ended with status %1.</source>
        <translation>Ia berakhir dengan status %1.</translation>
    </message>
    <message>
        <source>It ended without an answer. It must answer each request with a whole line, until its input closes.</source>
        <translation>Ia berakhir tanpa jawaban. Ia harus menjawab tiap permintaan dengan satu baris utuh, sampai masukannya ditutup.</translation>
    </message>
    <message>
        <source>It began a line, but never sent the line&apos;s end.</source>
        <translation>Ia memulai satu baris, tetapi tidak pernah mengirim akhir barisnya.</translation>
    </message>
    <message>
        <source>It wrote only when its input closed, after %1 ms. Flush after each line, as with print(line, flush=True). If you do, it is just too slow.</source>
        <translation>Ia baru menulis ketika masukannya ditutup, setelah %1 ms. Lakukan flush setelah tiap baris, misalnya print(line, flush=True). Jika sudah, berarti ia terlalu lambat.</translation>
    </message>
    <message>
        <source>It gave no answer within %1 ms.</source>
        <translation>Ia tidak menjawab dalam %1 ms.</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>Program Anda</translation>
    </message>
    <message>
        <source>An agent of your own, in any language.</source>
        <translation>Agen buatan Anda, dalam bahasa apa pun.</translation>
    </message>
    <message>
        <source>Paste a position</source>
        <translation>Tempel posisi</translation>
    </message>
    <message>
        <source>Worst decisions</source>
        <translation>Terburuk</translation>
    </message>
    <message>
        <source>Whose choices to review</source>
        <translation>Pemain yang langkahnya ditinjau</translation>
    </message>
    <message>
        <source>Find them</source>
        <translation>Cari</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Breakpoint</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Kursi</translation>
    </message>
    <message>
        <source>Pause when</source>
        <translation>Jeda bila</translation>
    </message>
    <message>
        <source>is to move</source>
        <translation>mendapat giliran</translation>
    </message>
    <message>
        <source>makes the move</source>
        <translation>membuat langkah</translation>
    </message>
    <message>
        <source>disagrees with</source>
        <translation>berbeda dengan</translation>
    </message>
    <message>
        <source>loses more than</source>
        <translation>rugi lebih dari</translation>
    </message>
    <message>
        <source>A move, or a part of one</source>
        <translation>Langkah, atau sebagiannya</translation>
    </message>
    <message>
        <source>points</source>
        <translation>poin</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>Go to the first difference</source>
        <translation>Ke perbedaan pertama</translation>
    </message>
    <message>
        <source>Restart and ask again</source>
        <translation>Mulai ulang dan tanya lagi</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Acuan</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Program</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Bandingkan…</translation>
    </message>
    <message>
        <source>Keep as test…</source>
        <translation>Jadikan tes…</translation>
    </message>
    <message>
        <source>Edit this position</source>
        <translation>Sunting posisi ini</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Salin posisi</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Debug</translation>
    </message>
    <message>
        <source>Keep as test</source>
        <translation>Jadikan tes</translation>
    </message>
    <message>
        <source>Acceptable moves</source>
        <translation>Langkah yang diterima</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Pilih berkas…</translation>
    </message>
    <message>
        <source>Add to the file</source>
        <translation>Tambahkan ke berkas</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Catatan</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Berkas</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulir</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Salin</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Tempel</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Papan klip</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Standard error</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>Uji sambungan</translation>
    </message>
    <message>
        <source>Choose a script or an executable</source>
        <translation>Pilih skrip atau program</translation>
    </message>
    <message>
        <source>Choose a folder for the starter kit</source>
        <translation>Pilih folder untuk kit pemula</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Pesan</translation>
    </message>
    <message>
        <source>Save the request…</source>
        <translation>Simpan permintaan…</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Tanpa batas waktu</translation>
    </message>
    <message>
        <source>What the program prints to standard error appears here.</source>
        <translation>Yang dicetak program ke standard error tampil di sini.</translation>
    </message>
    <message>
        <source>Save the request</source>
        <translation>Simpan permintaan</translation>
    </message>
    <message>
        <source>Previous mistake</source>
        <translation>Kesalahan sebelumnya</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Kesalahan berikutnya</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Titik balik</translation>
    </message>
    <message>
        <source>All seats</source>
        <translation>Semua kursi</translation>
    </message>
    <message>
        <source>Replace it with</source>
        <translation>Ganti dengan</translation>
    </message>
    <message>
        <source>Run it</source>
        <translation>Jalankan</translation>
    </message>
    <message>
        <source>A file may hold at most %1 JSON values.</source>
        <translation>Satu berkas memuat paling banyak %1 nilai JSON.</translation>
    </message>
    <message>
        <source>A file may hold at most %1 lines of JSON.</source>
        <translation>Satu berkas memuat paling banyak %1 baris JSON.</translation>
    </message>
    <message>
        <source>A text may have at most %1 bytes.</source>
        <translation>Satu teks berisi paling banyak %1 bita.</translation>
    </message>
    <message>
        <source>A line may have at most %1 bytes.</source>
        <translation>Satu baris berisi paling banyak %1 bita.</translation>
    </message>
    <message>
        <source>A file may hold at most %1 cases.</source>
        <translation>Satu berkas memuat paling banyak %1 kasus.</translation>
    </message>
    <message>
        <source>A game file may hold at most %1 nodes.</source>
        <translation>Berkas permainan memuat paling banyak %1 node.</translation>
    </message>
    <message>
        <source>a CSV file</source>
        <translation>berkas CSV</translation>
    </message>
    <message>
        <source>A rank is 1 to 9, 10 or A, not &quot;%1&quot;.</source>
        <translation>Angka kartu adalah 1 sampai 9, 10, atau A, bukan &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A level is 1 to 10, not &quot;%1&quot;.</source>
        <translation>Level adalah 1 sampai 10, bukan &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A card set has %1 to %2 cards, not %3.</source>
        <translation>Set kartu berisi %1 sampai %2 kartu, bukan %3.</translation>
    </message>
    <message>
        <source>Card set</source>
        <translation>Set kartu</translation>
    </message>
    <message>
        <source>A game needs ten cards, and the set has only %1 of levels %2 to %3.</source>
        <translation>Permainan memerlukan sepuluh kartu, sedangkan set ini hanya punya %1 kartu berlevel %2 sampai %3.</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>misalnya %1</translation>
    </message>
    <message>
        <source>There is no flag &quot;%1&quot;.</source>
        <translation>Tidak ada opsi &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>Bawaan</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Impor…</translation>
    </message>
    <message>
        <source>A file may hold at most %1 objects of more than %2 keys.</source>
        <translation>Satu berkas memuat paling banyak %1 objek yang berisi lebih dari %2 kunci.</translation>
    </message>
    <message>
        <source>This line is not UTF-8 text. The file may be in an older encoding, such as Windows-1252, or may not be text at all. Save it as CSV UTF-8 if it is a table, or else as UTF-8.</source>
        <translation>Baris ini bukan teks UTF-8. Berkas ini mungkin memakai pengodean lama, seperti Windows-1252, atau bukan teks sama sekali. Simpan sebagai CSV UTF-8 jika berupa tabel, atau sebagai UTF-8 jika bukan.</translation>
    </message>
    <message>
        <source>The file was not replaced, because no backup of it could be made: %1.</source>
        <translation>Berkas tidak diganti karena cadangannya tidak dapat dibuat: %1.</translation>
    </message>
    <message>
        <source>The file cannot be saved, because the folder %1 does not exist.</source>
        <translation>Berkas tidak dapat disimpan karena folder %1 tidak ada.</translation>
    </message>
    <message>
        <source>This is a folder. Name a file for the output.</source>
        <translation>Ini folder. Sebutkan nama berkas untuk keluarannya.</translation>
    </message>
    <message>
        <source>This file is one of the inputs, so it was not replaced. Choose another name for the output.</source>
        <translation>Berkas ini adalah salah satu masukan, jadi tidak diganti. Pilih nama lain untuk keluarannya.</translation>
    </message>
    <message>
        <source>The file that was replaced is kept as %1.</source>
        <translation>Berkas yang diganti disimpan sebagai %1.</translation>
    </message>
    <message>
        <source>This is a workbook or document (such as .xlsx, .ods or .docx) or a zip archive, which Glasstable cannot read.</source>
        <translation>Ini buku kerja atau dokumen (seperti .xlsx, .ods, atau .docx) atau arsip zip, yang tidak dapat dibaca Glasstable.</translation>
    </message>
    <message>
        <source>This is an Excel or Word file (.xls or .doc), which Glasstable cannot read.</source>
        <translation>Ini berkas Excel atau Word (.xls atau .doc), yang tidak dapat dibaca Glasstable.</translation>
    </message>
    <message>
        <source>This is a PDF, which Glasstable cannot read.</source>
        <translation>Ini PDF, yang tidak dapat dibaca Glasstable.</translation>
    </message>
    <message>
        <source>If it holds a table, open the table in a spreadsheet program and save it as CSV UTF-8.</source>
        <translation>Jika isinya tabel, buka tabel itu di program spreadsheet lalu simpan sebagai CSV UTF-8.</translation>
    </message>
    <message>
        <source>The agent took too long to start.</source>
        <translation>Agen terlalu lama untuk mulai.</translation>
    </message>
    <message>
        <source>This is a host error, not a fault of the agent. %1</source>
        <translation>Ini galat host, bukan kesalahan agen. %1</translation>
    </message>
    <message>
        <source>A game keeps at most %1 MiB of its programs&apos; traces and output, so the oldest were dropped. Moves affected: %2. The moves themselves are all kept.</source>
        <translation>Satu permainan menyimpan paling banyak %1 MiB jejak dan keluaran program, sehingga yang terlama dibuang. Langkah yang terdampak: %2. Semua langkahnya sendiri tetap tersimpan.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is not one line of plain text.</source>
        <translation>Nama &quot;%1&quot; bukan satu baris teks biasa.</translation>
    </message>
    <message>
        <source>Two columns are headed &quot;%1&quot;.</source>
        <translation>Ada dua kolom berjudul &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>These columns were not used: %1.</source>
        <translation>Kolom berikut tidak dipakai: %1.</translation>
    </message>
    <message>
        <source>Types such as Primal and Scion are not elements, so those cards have no element.</source>
        <translation>Tipe seperti Primal dan Scion bukan elemen, jadi kartu-kartu itu tidak berelemen.</translation>
    </message>
    <message>
        <source>&quot;Air&quot; could be English or Indonesian. Write wind or water.</source>
        <translation>&quot;Air&quot; bisa berbahasa Inggris atau Indonesia. Tulis wind atau water.</translation>
    </message>
    <message>
        <source>This file is JSON, but a card set is a CSV table. Save it as CSV with one row for each card, below this header line: %1</source>
        <translation>Berkas ini JSON, sedangkan set kartu berupa tabel CSV. Simpan sebagai CSV dengan satu baris untuk setiap kartu, di bawah baris judul ini: %1</translation>
    </message>
    <message>
        <source>No row of headers was found. A card set needs columns headed name, top, right, bottom and left, as in this header line: %1</source>
        <translation>Baris judul kolom tidak ditemukan. Set kartu memerlukan kolom nama, atas, kanan, bawah, dan kiri, seperti pada baris judul ini: %1</translation>
    </message>
    <message>
        <source>This is a list of cards with no header line, so the order of the ranks is unknown. If they go clockwise from the top, add this as the first line: %1</source>
        <translation>Ini daftar kartu tanpa baris judul, jadi urutan angkanya tidak diketahui. Jika urutannya searah jarum jam dari atas, tambahkan ini sebagai baris pertama: %1</translation>
    </message>
    <message>
        <source>%1 has the same ranks and element as %2. Both are dealt, and a game shows both as %2.</source>
        <translation>%1 memiliki angka dan elemen yang sama dengan %2. Keduanya dibagikan, dan permainan menampilkan keduanya sebagai %2.</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>kurang dari %1</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>dropped: leader had %1</source>
        <translation>gugur: terdepan %1</translation>
    </message>
    <message>
        <source>The gap, %1, is too large to be luck.</source>
        <translation>Selisihnya, %1, terlalu besar untuk disebut kebetulan.</translation>
    </message>
    <message>
        <source>dropped: same as leader</source>
        <translation>gugur: sama dengan terdepan</translation>
    </message>
    <message>
        <source>The two scored the same on every deal, so only one was kept.</source>
        <translation>Keduanya mendapat skor yang sama pada setiap pembagian, jadi hanya satu yang dipertahankan.</translation>
    </message>
    <message>
        <source>dropped: no clear gain</source>
        <translation>gugur: tak jelas lebih baik</translation>
    </message>
    <message>
        <source>A tie goes to the move that was listed first.</source>
        <translation>Jika seri, dipilih langkah yang terdaftar lebih dahulu.</translation>
    </message>
    <message>
        <source>The lead is %1.</source>
        <translation>Keunggulannya %1.</translation>
    </message>
    <message>
        <source>A lead of %1 does not outweigh the prior: %2 is still estimated to be %3 worse.</source>
        <translation>Keunggulan %1 tidak mengalahkan prior itu: %2 masih ditaksir %3 lebih buruk.</translation>
    </message>
    <message>
        <source>The results of %1 vary more, so the prior counts for more against it. That leaves %2 ahead by an estimated %3.</source>
        <translation>Hasil %1 lebih bervariasi, jadi prior lebih memberatkannya. Karena itu %2 ditaksir unggul %3.</translation>
    </message>
    <message>
        <source>%1 is also the rule-of-thumb move.</source>
        <translation>%1 juga merupakan langkah menurut aturan praktis.</translation>
    </message>
    <message>
        <source>The rule-of-thumb move, %1, scored %2.</source>
        <translation>Langkah menurut aturan praktis, %1, mendapat %2.</translation>
    </message>
    <message>
        <source>A dropped move can show a higher mean, because its mean covers only the deals before it was dropped. Its row says how it compared on those deals.</source>
        <translation>Langkah yang gugur bisa memiliki rata-rata yang lebih tinggi, karena rata-ratanya hanya mencakup pembagian sebelum ia gugur. Barisnya menunjukkan perbandingannya pada pembagian itu.</translation>
    </message>
    <message>
        <source>%1 forfeited the game here.</source>
        <translation>%1 kalah WO di sini.</translation>
    </message>
    <message>
        <source>A random player took its seat.</source>
        <translation>Pemain acak menggantikannya.</translation>
    </message>
    <message>
        <source>A sweep needs 2 to %1 values, separated by commas.</source>
        <translation>Variasi parameter memerlukan 2 sampai %1 nilai yang dipisahkan dengan koma.</translation>
    </message>
    <message>
        <source>%1 against %2.</source>
        <translation>%1 melawan %2.</translation>
    </message>
    <message>
        <source>A sweep from %1 to %2, against %3.</source>
        <translation>Variasi parameter dari %1 sampai %2, melawan %3.</translation>
    </message>
    <message>
        <source>Rules: %1.</source>
        <translation>Aturan: %1.</translation>
    </message>
    <message>
        <source>a win</source>
        <translation>menang</translation>
    </message>
    <message>
        <source>a loss</source>
        <translation>kalah</translation>
    </message>
    <message>
        <source>Between moves %1 and %2, %3&apos;s %6 changed from %4 to %5.</source>
        <translation>Antara langkah %1 dan %2, bagi %3 %6 berubah dari %4 menjadi %5.</translation>
    </message>
    <message>
        <source>Lost %1</source>
        <translation>Rugi %1</translation>
    </message>
    <message>
        <source>Turned %1 into %2</source>
        <translation>Mengubah %1 menjadi %2</translation>
    </message>
    <message>
        <source>The expert chooses %1, with the same %5: %3.</source>
        <translation>Ahli memilih %1, dengan %5 yang sama: %3.</translation>
    </message>
    <message>
        <source>expected score</source>
        <translation>skor harapan</translation>
    </message>
    <message>
        <source>chance of winning</source>
        <translation>peluang kemenangan</translation>
    </message>
    <message>
        <source>result with best play</source>
        <translation>hasil dengan langkah terbaik</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>seri</translation>
    </message>
    <message>
        <source>win</source>
        <translation>menang</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>kalah</translation>
    </message>
    <message>
        <source>%1 scores %2.</source>
        <translation>%1 mendapat nilai %2.</translation>
    </message>
    <message>
        <source>These files may come from different people.</source>
        <translation>Berkas-berkas ini mungkin berasal dari orang yang berbeda.</translation>
    </message>
    <message>
        <source>These files differ, and do not show which was saved last.</source>
        <translation>Berkas-berkas ini berbeda, dan tidak menunjukkan mana yang terakhir disimpan.</translation>
    </message>
    <message>
        <source>%1 is not an answer file. The file to hand in is the .json file that &quot;Save my answers to hand in&quot; writes.</source>
        <translation>%1 bukan berkas jawaban. Yang dikumpulkan adalah berkas .json yang ditulis oleh &quot;Simpan jawaban untuk dikumpulkan&quot;.</translation>
    </message>
    <message>
        <source>This student seems to have handed in %1, which answers another set.</source>
        <translation>Mahasiswa ini tampaknya mengumpulkan %1, yang menjawab paket soal lain.</translation>
    </message>
    <message>
        <source>Exercise %1 in this file is not the problem that was assigned.</source>
        <translation>Latihan %1 dalam berkas ini bukan soal yang diberikan.</translation>
    </message>
    <message>
        <source>This student&apos;s file %1 could not be read.</source>
        <translation>Berkas %1 milik mahasiswa ini tidak dapat dibaca.</translation>
    </message>
    <message>
        <source>It has the same answers as %1.</source>
        <translation>Jawabannya sama dengan %1.</translation>
    </message>
    <message>
        <source>%1 was saved later, and counts instead.</source>
        <translation>%1 disimpan lebih akhir, dan itulah yang dinilai.</translation>
    </message>
    <message>
        <source>A roster may have at most %1 columns.</source>
        <translation>Daftar kelas paling banyak %1 kolom.</translation>
    </message>
    <message>
        <source>This row has the id %1 but no name. Add the name, or delete the row.</source>
        <translation>Baris ini memiliki ID %1 tetapi tanpa nama. Tambahkan namanya, atau hapus baris ini.</translation>
    </message>
    <message>
        <source>An id may have at most %1 bytes.</source>
        <translation>ID paling panjang %1 bita.</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded this id to %1. Export the roster again, or format the column as text before you save it.</source>
        <translation>Program spreadsheet telah membulatkan ID ini menjadi %1. Ekspor ulang daftar kelas, atau format kolomnya sebagai teks sebelum disimpan.</translation>
    </message>
    <message>
        <source>No column is headed &quot;%1&quot;.</source>
        <translation>Tidak ada kolom berjudul &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This row and line %1 are different rows of headings. Put all the students in one table.</source>
        <translation>Baris ini dan baris %1 adalah dua baris judul kolom yang berbeda. Masukkan semua mahasiswa ke satu tabel.</translation>
    </message>
    <message>
        <source>Two columns are headed &quot;%1&quot;. Put all the names in one column.</source>
        <translation>Ada dua kolom berjudul &quot;%1&quot;. Masukkan semua nama ke satu kolom.</translation>
    </message>
    <message>
        <source>There is no winner: every agent is behind some other agent.</source>
        <translation>Tidak ada pemenang: setiap agen tertinggal dari agen lain.</translation>
    </message>
    <message>
        <source>%1 beats every other agent, although %2 has the highest score.</source>
        <translation>%1 mengalahkan semua agen lain, walaupun skor tertinggi diraih %2.</translation>
    </message>
    <message>
        <source>These guesses use only the public evidence and your own role.</source>
        <translation>Dugaan ini hanya memakai bukti yang terbuka dan peran Anda sendiri.</translation>
    </message>
    <message>
        <source>%1 is still a candidate at this step.</source>
        <translation>%1 masih menjadi kandidat pada tahap ini.</translation>
    </message>
    <message>
        <source>The verdict on this offer appears after you have answered it.</source>
        <translation>Penilaian atas tawaran ini muncul setelah Anda menjawabnya.</translation>
    </message>
    <message>
        <source>%1 has the most visits, and a mean of %2.</source>
        <translation>%1 paling sering dikunjungi, dengan rata-rata %2.</translation>
    </message>
    <message>
        <source>That move has not been played out yet.</source>
        <translation>Langkah itu belum disimulasikan.</translation>
    </message>
    <message>
        <source>play the best move that is left</source>
        <translation>mainkan langkah terbaik yang tersisa</translation>
    </message>
    <message>
        <source>for each playout:</source>
        <translation>untuk tiap simulasi:</translation>
    </message>
    <message>
        <source>Only the first moves are shown. The program&apos;s trace has no values for the moves that it pruned, so the rest of the tree would give the answer away.</source>
        <translation>Hanya langkah pertama yang ditampilkan. Jejak program tidak memuat nilai untuk langkah yang dipangkasnya, jadi sisa pohon akan membocorkan jawabannya.</translation>
    </message>
    <message>
        <source>Only the first moves are shown, because this search is too large to solve by hand. Choose a smaller depth or a later position.</source>
        <translation>Hanya langkah pertama yang ditampilkan, karena pencarian ini terlalu besar untuk dikerjakan dengan tangan. Pilih kedalaman yang lebih kecil atau posisi yang lebih akhir.</translation>
    </message>
    <message>
        <source>The search has depth %1, and this tree stops at depth %2. Each number is the exact minimax value of the part that is left out.</source>
        <translation>Kedalaman pencarian %1, dan pohon ini berhenti di kedalaman %2. Tiap angka adalah nilai minimax eksak dari bagian yang tidak digambar.</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (Anda)</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Tahap %1</translation>
    </message>
    <message>
        <source>%1 picks the highest value at a node that points up, and %2 picks the lowest at a node that points down.</source>
        <translation>%1 memilih nilai tertinggi di node yang menghadap ke atas, dan %2 memilih yang terendah di node yang menghadap ke bawah.</translation>
    </message>
    <message>
        <source>The search tries moves from top to bottom, and from left to right within a frame.</source>
        <translation>Pencarian mencoba langkah dari atas ke bawah, dan dari kiri ke kanan di dalam satu bingkai.</translation>
    </message>
    <message>
        <source>%1 could not be deleted: %2</source>
        <translation>%1 tidak dapat dihapus: %2</translation>
    </message>
    <message>
        <source>The file of that game is missing or damaged, so the game cannot be resumed. You can only give it up.</source>
        <translation>Berkas permainan itu hilang atau rusak, sehingga permainannya tidak dapat dilanjutkan. Anda hanya dapat menyerah.</translation>
    </message>
    <message>
        <source>You are playing for cards, so this game cannot be copied until it ends. It is saved automatically after every move.</source>
        <translation>Anda sedang bertaruh kartu, jadi permainan ini tidak dapat disalin sebelum selesai. Permainan disimpan otomatis setelah tiap langkah.</translation>
    </message>
    <message>
        <source>You are playing for cards, so you cannot use hints, Undo or Inspect until the game ends.</source>
        <translation>Anda sedang bertaruh kartu, jadi Petunjuk, Urungkan, dan Amati tidak dapat dipakai sebelum permainan selesai.</translation>
    </message>
    <message>
        <source>This tool can show hidden cards or the best move. Switch to Inspect to use it, or finish the game first.</source>
        <translation>Alat ini dapat memperlihatkan kartu tersembunyi atau langkah terbaik. Beralihlah ke Amati untuk memakainya, atau selesaikan permainan dulu.</translation>
    </message>
    <message>
        <source>Only the move was recorded: %1 chose %2. The program was asked again, so this trace is from a new run.</source>
        <translation>Hanya langkahnya yang tercatat: %1 memilih %2. Program ditanya lagi, jadi jejak ini berasal dari eksekusi baru.</translation>
    </message>
    <message>
        <source>You, move %2</source>
        <translation>Anda, langkah %2</translation>
    </message>
    <message>
        <source>Your move: %1. In your place, the %2 bot would have done the same.</source>
        <translation>Langkah Anda: %1. Di posisi Anda, bot %2 akan melakukan hal yang sama.</translation>
    </message>
    <message>
        <source>Your move: %1. In your place, the %2 bot would have chosen: %3.</source>
        <translation>Langkah Anda: %1. Di posisi Anda, bot %2 akan memilih: %3.</translation>
    </message>
    <message>
        <source>You and the bots</source>
        <translation>Anda dan para bot</translation>
    </message>
    <message>
        <source>Switch to Inspect?</source>
        <translation>Beralih ke Amati?</translation>
    </message>
    <message>
        <source>Switch to Inspect</source>
        <translation>Beralih ke Amati</translation>
    </message>
    <message>
        <source>This game was also changed in another window. My games keeps both versions.</source>
        <translation>Permainan ini juga diubah di jendela lain. Kedua versinya tersimpan di Permainan saya.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Tindakan ini tidak dapat dibatalkan.</translation>
    </message>
    <message>
        <source>Unfinished: %1. With notes: %2.</source>
        <translation>Belum selesai: %1. Dengan catatan: %2.</translation>
    </message>
    <message>
        <source>Delete these %1 games?</source>
        <translation>Hapus %1 permainan ini?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Hapus %1?</translation>
    </message>
    <message>
        <source>It was last played on %1.</source>
        <translation>Permainan ini terakhir dimainkan pada %1.</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Semua status</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Belum selesai</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>With notes</source>
        <translation>Dengan catatan</translation>
    </message>
    <message>
        <source>Practice games</source>
        <translation>Permainan latihan</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Rusak</translation>
    </message>
    <message>
        <source>Showing %1 of %2. A game stays here until you delete it.</source>
        <translation>Menampilkan %1 dari %2. Permainan tetap ada di sini sampai Anda menghapusnya.</translation>
    </message>
    <message>
        <source>Reading your games…</source>
        <translation>Membaca permainan Anda…</translation>
    </message>
    <message>
        <source>You have no games yet. Every game that you play is kept here.</source>
        <translation>Anda belum punya permainan. Setiap permainan yang Anda mainkan tersimpan di sini.</translation>
    </message>
    <message>
        <source>A game for cards cannot be deleted while the cards are at stake. Finish it first, or give it up in your collection.</source>
        <translation>Permainan bertaruh kartu tidak dapat dihapus selama kartunya dipertaruhkan. Selesaikan dahulu, atau menyerahlah di halaman Koleksi.</translation>
    </message>
    <message>
        <source>%1 people</source>
        <translation>%1 orang</translation>
    </message>
    <message>
        <source>You against %1</source>
        <translation>Anda melawan %1</translation>
    </message>
    <message>
        <source>Damaged. Open it to see why.</source>
        <translation>Rusak. Buka untuk melihat sebabnya.</translation>
    </message>
    <message>
        <source>Unfinished, move %1</source>
        <translation>Belum selesai, langkah %1</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Anda kalah</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Anda menang</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Dimenangkan %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Last played</source>
        <translation>Terakhir dimainkan</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Catatan</translation>
    </message>
    <message>
        <source>%1 (practice)</source>
        <translation>%1 (latihan)</translation>
    </message>
    <message>
        <source>%1 (for cards)</source>
        <translation>%1 (bertaruh kartu)</translation>
    </message>
    <message>
        <source>Save your game to a file?</source>
        <translation>Simpan permainan Anda ke berkas?</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>Simpan perubahan Anda ke %1?</translation>
    </message>
    <message>
        <source>If you don&apos;t, the file stays as it was, and the changed game is kept in My games.</source>
        <translation>Jika tidak, berkas itu tetap seperti semula, dan permainan yang diubah tersimpan di Permainan saya.</translation>
    </message>
    <message>
        <source>Autosave has failed. If you don&apos;t save, your latest changes will be lost.</source>
        <translation>Simpan otomatis gagal. Jika Anda tidak menyimpan, perubahan terakhir Anda akan hilang.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 oleh %2</translation>
    </message>
    <message>
        <source>The run was stopped by an error. %1</source>
        <translation>Pengujian terhenti karena galat. %1</translation>
    </message>
    <message>
        <source>Forfeit by %1</source>
        <translation>%1 kalah WO</translation>
    </message>
    <message>
        <source>The %1 after each choice</source>
        <translation>Grafik %1 setelah tiap pilihan</translation>
    </message>
    <message>
        <source>A win counts as 100%, a draw as 50% and a loss as 0%.</source>
        <translation>Menang dihitung 100%, seri 50%, dan kalah 0%.</translation>
    </message>
    <message>
        <source>Each move is compared with the expert&apos;s choice, using only what that player could see. Click the chart, or go to the next mistake.</source>
        <translation>Tiap langkah dibandingkan dengan pilihan ahli, hanya berdasarkan apa yang dapat dilihat pemain itu. Klik grafiknya, atau lompat ke kesalahan berikutnya.</translation>
    </message>
    <message>
        <source>Another window is writing this file.</source>
        <translation>Jendela lain sedang menulis berkas ini.</translation>
    </message>
    <message>
        <source>Give up the game?</source>
        <translation>Menyerah dalam permainan ini?</translation>
    </message>
    <message>
        <source>Giving up counts as the worst defeat. You will lose: %1.</source>
        <translation>Menyerah dihitung sebagai kekalahan terburuk. Anda akan kehilangan: %1.</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Ganti %1?</translation>
    </message>
    <message>
        <source>A file with this name already exists in %1.</source>
        <translation>Berkas dengan nama ini sudah ada di %1.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ganti</translation>
    </message>
    <message>
        <source>Interrupted after %1 of %2 games.</source>
        <translation>Dihentikan setelah %1 dari %2 permainan.</translation>
    </message>
    <message>
        <source>No column of ids was found.</source>
        <translation>Kolom ID tidak ditemukan.</translation>
    </message>
    <message>
        <source>Skipped line %1, &quot;%2&quot;. %3</source>
        <translation>Baris %1 dilewati, &quot;%2&quot;. %3</translation>
    </message>
    <message>
        <source>The marks so far are in %1, and %2 was not changed.</source>
        <translation>Nilai sejauh ini ada di %1, dan %2 tidak diubah.</translation>
    </message>
    <message>
        <source>Marking was interrupted after %1 of %2 submissions.</source>
        <translation>Penilaian dihentikan setelah %1 dari %2 kiriman.</translation>
    </message>
    <message>
        <source>Interrupted after reviewing %1 of %2 games.</source>
        <translation>Dihentikan setelah meninjau %1 dari %2 permainan.</translation>
    </message>
    <message>
        <source>No process could be started: %1.</source>
        <translation>Tidak ada proses yang dapat dimulai: %1.</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1.</source>
        <translation>Folder sementara tidak dapat dibuat: %1.</translation>
    </message>
    <message>
        <source>This computer is too busy to give the agent its %1 ms. Try again when it has less to do, or with fewer jobs.</source>
        <translation>Komputer ini terlalu sibuk untuk memberi agen jatah %1 ms. Coba lagi saat bebannya lebih ringan, atau dengan lebih sedikit job.</translation>
    </message>
    <message>
        <source>It did not read its first request within %1 ms.</source>
        <translation>Agen tidak membaca permintaan pertamanya dalam %1 ms.</translation>
    </message>
    <message>
        <source>Its sandbox or private folder could not be prepared: %1</source>
        <translation>Sandbox atau folder pribadinya tidak dapat disiapkan: %1</translation>
    </message>
    <message>
        <source>It used more than %1 MiB of memory, and was stopped.</source>
        <translation>Agen memakai memori lebih dari %1 MiB, lalu dihentikan.</translation>
    </message>
    <message>
        <source>python3 cannot be run: %1</source>
        <translation>python3 tidak dapat dijalankan: %1</translation>
    </message>
    <message>
        <source>%1 does not work in the sandbox: %2</source>
        <translation>%1 tidak berfungsi di dalam sandbox: %2</translation>
    </message>
    <message>
        <source>bubblewrap is not installed.</source>
        <translation>bubblewrap belum terpasang.</translation>
    </message>
    <message>
        <source>It needs bubblewrap 0.8 or later and user namespaces, and bubblewrap says: &quot;%1&quot;.</source>
        <translation>Sandbox memerlukan bubblewrap 0.8 atau yang lebih baru serta user namespace, dan bubblewrap melaporkan: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>No sandbox is available. %1</source>
        <translation>Sandbox tidak tersedia. %1</translation>
    </message>
    <message>
        <source>The reference opponent failed.</source>
        <translation>Lawan acuan gagal.</translation>
    </message>
    <message>
        <source>Any of these files could be the program: %1. Remove the others, or name the one to run with --program.</source>
        <translation>Programnya bisa salah satu dari berkas berikut: %1. Hapus yang lain, atau sebutkan yang harus dijalankan dengan --program.</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked: %2.</source>
        <translation>%1 tidak dapat diekstrak: %2.</translation>
    </message>
    <message>
        <source>%1 is a symbolic link, and links are not followed.</source>
        <translation>%1 adalah tautan simbolik, dan tautan tidak diikuti.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 tidak dapat dibaca: %2.</translation>
    </message>
    <message>
        <source>A submission may hold at most %1 MiB in %2 files.</source>
        <translation>Satu kiriman paling banyak berisi %1 MiB dalam %2 berkas.</translation>
    </message>
    <message>
        <source>the entry %1 is damaged</source>
        <translation>entri %1 rusak</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Kembali ke meja</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Permainan saya</translation>
    </message>
    <message>
        <source>Inspect shows the bots&apos; cards.</source>
        <translation>Modus Amati membuka kartu bot.</translation>
    </message>
    <message>
        <source>For cards</source>
        <translation>Taruhan</translation>
    </message>
    <message>
        <source>See what the bots were thinking</source>
        <translation>Lihat pemikiran para bot</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Buka permainan</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Hapus…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Buka berkas…</translation>
    </message>
    <message>
        <source>Search by name or player</source>
        <translation>Cari menurut nama atau pemain</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Semua permainan</translation>
    </message>
    <message>
        <source>Don&apos;t save</source>
        <translation>Jangan simpan</translation>
    </message>
    <message>
        <source>Which run to show</source>
        <translation>Pengujian yang ditampilkan</translation>
    </message>
    <message>
        <source>Points of expected score</source>
        <translation>Poin skor harapan</translation>
    </message>
    <message>
        <source>Switch to the other version</source>
        <translation>Beralih ke versi lainnya</translation>
    </message>
    <message>
        <source>Some answers in this file differ from those last typed on this computer. The newer ones were filled in.</source>
        <translation>Sebagian jawaban dalam berkas ini berbeda dari yang terakhir diketik di komputer ini. Jawaban yang lebih baru telah diisikan.</translation>
    </message>
    <message>
        <source>Give up…</source>
        <translation>Menyerah…</translation>
    </message>
    <message>
        <source>Each card on each empty cell</source>
        <translation>Tiap kartu di tiap kotak kosong</translation>
    </message>
    <message>
        <source>Game %1, move %2</source>
        <translation>Permainan %1, langkah %2</translation>
    </message>
    <message>
        <source>Get advice during the game?</source>
        <translation>Minta saran selagi bermain?</translation>
    </message>
    <message>
        <source>Get advice</source>
        <translation>Minta saran</translation>
    </message>
    <message>
        <source>The account %1 handed in the sets of several students.</source>
        <translation>Akun %1 mengumpulkan paket soal milik beberapa mahasiswa.</translation>
    </message>
    <message>
        <source>The account %1 fits several students with this name, and the roster has no id that tells them apart. Check whose it is.</source>
        <translation>Akun %1 cocok dengan beberapa mahasiswa yang bernama sama, dan daftar mahasiswa tidak memuat id yang membedakan mereka. Periksa siapa pemiliknya.</translation>
    </message>
    <message>
        <source>The account %1 could not be matched to the roster. Check that it is this student&apos;s.</source>
        <translation>Akun %1 tidak dapat dicocokkan dengan daftar mahasiswa. Pastikan akun itu milik mahasiswa ini.</translation>
    </message>
    <message>
        <source>No column of names was found. If this line is a student, add this line of headings above it: &quot;%1&quot;.</source>
        <translation>Kolom nama tidak ditemukan. Jika baris ini adalah mahasiswa, tambahkan baris judul kolom ini di atasnya: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>An agent is a .py script or an executable, alone or in a zip file.</source>
        <translation>Agen berupa skrip .py atau berkas eksekusi, berdiri sendiri atau di dalam berkas zip.</translation>
    </message>
    <message>
        <source>These are different versions of a file that the program uses: %1. Remove those that should not count.</source>
        <translation>Berikut versi-versi berbeda dari berkas yang dipakai program: %1. Hapus yang tidak perlu dinilai.</translation>
    </message>
    <message>
        <source>The course site marked it as late.</source>
        <translation>Situs kuliah menandainya terlambat.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. Unpack it, and mark again.</source>
        <translation>%1 tidak dapat dibuka. Ekstrak berkas itu, lalu nilai lagi.</translation>
    </message>
    <message>
        <source>The account %1 belongs to nobody on the roster.</source>
        <translation>Akun %1 bukan milik siapa pun dalam daftar kelas.</translation>
    </message>
    <message>
        <source>Rule %1 looks only at %2, so it skips %3.</source>
        <translation>Aturan %1 hanya melihat %2, jadi %3 dilewati.</translation>
    </message>
    <message>
        <source>That move was never a candidate, so this table has no row for it.</source>
        <translation>Langkah itu tidak pernah menjadi kandidat, jadi tabel ini tidak memuatnya.</translation>
    </message>
    <message>
        <source>View as: %1</source>
        <translation>Lihat: %1</translation>
    </message>
    <message>
        <source>View as</source>
        <translation>Lihat sebagai</translation>
    </message>
    <message>
        <source>Shoot a player within your reach. That player loses a life unless they dodge. You may play one BANG! per turn.</source>
        <translation>Tembak pemain dalam jangkauan Anda. Pemain itu kehilangan satu nyawa kecuali mengelak. Anda boleh memainkan satu BANG! per giliran.</translation>
    </message>
    <message>
        <source>Dodge a shot. You can play this card only when someone shoots at you.</source>
        <translation>Hindari satu tembakan. Kartu ini hanya bisa dimainkan saat Anda ditembak.</translation>
    </message>
    <message>
        <source>Regain one life, on your turn or when you lose your last life. Beer has no effect when only two players are left.</source>
        <translation>Pulihkan satu nyawa, pada giliran Anda atau saat nyawa terakhir Anda hilang. Beer tidak berpengaruh jika tinggal dua pemain.</translation>
    </message>
    <message>
        <source>Every player still in the game regains one life, including you.</source>
        <translation>Setiap pemain yang masih bermain memulihkan satu nyawa, termasuk Anda.</translation>
    </message>
    <message>
        <source>One card is turned face up for each player. You pick a card first, and then the others pick in clockwise order.</source>
        <translation>Satu kartu dibuka untuk tiap pemain. Anda memilih lebih dulu, lalu pemain lain memilih searah jarum jam.</translation>
    </message>
    <message>
        <source>Take a card from a player at distance 1: either a card that they have in play, or a random card from their hand.</source>
        <translation>Ambil satu kartu dari pemain berjarak 1: kartu yang ada di mejanya, atau kartu acak dari tangannya.</translation>
    </message>
    <message>
        <source>Make any player discard a card: either a card that they have in play, or a random card from their hand.</source>
        <translation>Paksa pemain mana pun membuang satu kartu: kartu yang ada di mejanya, atau kartu acak dari tangannya.</translation>
    </message>
    <message>
        <source>Shoot all the other players, at any distance. This does not count as your BANG! for the turn.</source>
        <translation>Tembak semua pemain lain, berapa pun jaraknya. Ini tidak dihitung sebagai BANG! giliran Anda.</translation>
    </message>
    <message>
        <source>Every other player must discard a BANG! or lose a life. Missed! and Barrel do not help.</source>
        <translation>Setiap pemain lain harus membuang satu BANG! atau kehilangan satu nyawa. Missed! dan Barrel tidak menolong.</translation>
    </message>
    <message>
        <source>Challenge any player. You take turns to discard a BANG!, and your opponent starts. The first player who does not discard one loses a life.</source>
        <translation>Tantang pemain mana pun. Anda dan lawan bergantian membuang BANG!, dimulai dari lawan. Yang pertama tidak membuang kehilangan satu nyawa.</translation>
    </message>
    <message>
        <source>When someone shoots at you, turn up the top card of the deck. If it is a heart, you dodge the shot.</source>
        <translation>Saat Anda ditembak, buka kartu teratas dek. Jika simbolnya hati, Anda mengelak.</translation>
    </message>
    <message>
        <source>Your distance to every other player is reduced by 1.</source>
        <translation>Jarak Anda ke setiap pemain lain berkurang 1.</translation>
    </message>
    <message>
        <source>Every other player&apos;s distance to you is increased by 1.</source>
        <translation>Jarak setiap pemain lain ke Anda bertambah 1.</translation>
    </message>
    <message>
        <source>Put any player except the Sheriff in Jail. That player turns up a card at the start of their turn, and loses the turn unless it is a heart.</source>
        <translation>Penjarakan siapa pun selain Sheriff. Di awal gilirannya, pemain itu membuka satu kartu, dan kehilangan giliran kecuali simbolnya hati.</translation>
    </message>
    <message>
        <source>Whoever has the Dynamite turns up a card at the start of their turn. With 2♠ to 9♠ they lose three lives. Otherwise the Dynamite moves to the next player.</source>
        <translation>Pemegang Dynamite membuka satu kartu di awal gilirannya. Jika 2♠ sampai 9♠, ia kehilangan tiga nyawa. Jika bukan, Dynamite pindah ke pemain berikutnya.</translation>
    </message>
    <message>
        <source>This weapon reaches distance 1, and lets you play any number of BANG! cards.</source>
        <translation>Senjata ini menjangkau jarak 1, dan Anda boleh memainkan BANG! sebanyak apa pun.</translation>
    </message>
    <message>
        <source>This weapon reaches distance 2.</source>
        <translation>Senjata ini menjangkau jarak 2.</translation>
    </message>
    <message>
        <source>This weapon reaches distance 3.</source>
        <translation>Senjata ini menjangkau jarak 3.</translation>
    </message>
    <message>
        <source>This weapon reaches distance 4.</source>
        <translation>Senjata ini menjangkau jarak 4.</translation>
    </message>
    <message>
        <source>This weapon reaches distance 5.</source>
        <translation>Senjata ini menjangkau jarak 5.</translation>
    </message>
    <message>
        <source>The deck has no &quot;%1&quot;. The %2 cards have these ranks and suits: %3.</source>
        <translation>Tidak ada &quot;%1&quot; di dek. Kartu %2 memiliki angka dan simbol berikut: %3.</translation>
    </message>
    <message>
        <source>Eliminate the Sheriff. All the Outlaws win together, even those who are out.</source>
        <translation>Singkirkan Sheriff. Semua Outlaw menang bersama, termasuk yang sudah tersingkir.</translation>
    </message>
    <message>
        <source>Be the last player alive. You must eliminate the Sheriff last.</source>
        <translation>Jadilah pemain terakhir yang hidup. Sheriff harus Anda singkirkan paling akhir.</translation>
    </message>
    <message>
        <source>He draws a card for each life that he loses, if he survives.</source>
        <translation>Ia menarik satu kartu untuk tiap nyawanya yang hilang, asalkan ia tetap hidup.</translation>
    </message>
    <message>
        <source>He shows the second card that he draws on his turn. If it is a heart or a diamond, he draws a third.</source>
        <translation>Ia memperlihatkan kartu kedua yang ditariknya pada gilirannya. Jika hati atau wajik, ia menarik kartu ketiga.</translation>
    </message>
    <message>
        <source>When another player&apos;s card costs him a life, he takes a random card from that player&apos;s hand.</source>
        <translation>Saat kartu pemain lain mengurangi nyawanya, ia mengambil kartu acak dari tangan pemain itu.</translation>
    </message>
    <message>
        <source>He may draw the first card of his turn from another player&apos;s hand.</source>
        <translation>Ia boleh menarik kartu pertama gilirannya dari tangan pemain lain.</translation>
    </message>
    <message>
        <source>He always counts as having a Barrel. With a real Barrel too, he gets two tries.</source>
        <translation>Ia selalu dianggap punya Barrel. Jika juga punya kartu Barrel, ia boleh mencoba dua kali.</translation>
    </message>
    <message>
        <source>He looks at three cards at the start of his turn, keeps two, and puts one back.</source>
        <translation>Ia melihat tiga kartu di awal gilirannya, menyimpan dua, dan mengembalikan satu.</translation>
    </message>
    <message>
        <source>For a Barrel, Jail or Dynamite he turns up two cards, and picks the one that counts.</source>
        <translation>Untuk Barrel, Jail, atau Dynamite, ia membuka dua kartu lalu memilih yang berlaku.</translation>
    </message>
    <message>
        <source>Every player&apos;s distance to him is increased by 1. A Mustang adds 1 more.</source>
        <translation>Jarak setiap pemain kepadanya bertambah 1. Mustang menambah 1 lagi.</translation>
    </message>
    <message>
        <source>He may draw the first card of his turn from the top of the discard pile.</source>
        <translation>Ia boleh menarik kartu pertama gilirannya dari atas tumpukan buangan.</translation>
    </message>
    <message>
        <source>Her distance to every player is reduced by 1. A Scope reduces it by 1 more.</source>
        <translation>Jaraknya ke setiap pemain berkurang 1. Scope mengurangi 1 lagi.</translation>
    </message>
    <message>
        <source>He may discard two cards to regain a life, on his turn or when he is dying.</source>
        <translation>Ia boleh membuang dua kartu untuk memulihkan satu nyawa, pada gilirannya atau saat sekarat.</translation>
    </message>
    <message>
        <source>A player must dodge twice to stop one of his BANG! cards.</source>
        <translation>Pemain harus mengelak dua kali untuk menghindari satu BANG! darinya.</translation>
    </message>
    <message>
        <source>She draws a card whenever her hand is empty.</source>
        <translation>Ia menarik satu kartu setiap kali tangannya kosong.</translation>
    </message>
    <message>
        <source>He takes all the cards of each player who is eliminated.</source>
        <translation>Ia mengambil semua kartu milik tiap pemain yang tersingkir.</translation>
    </message>
    <message>
        <source>He may play any number of BANG! cards in a turn.</source>
        <translation>Ia boleh memainkan BANG! sebanyak apa pun dalam satu giliran.</translation>
    </message>
    <message>
        <source>%1 draws %2 as the reward for eliminating an Outlaw.</source>
        <translation>%1 menarik %2 sebagai hadiah karena menyingkirkan Outlaw.</translation>
    </message>
    <message>
        <source>%1 uses their character&apos;s ability to draw %2.</source>
        <translation>%1 memakai kemampuan karakternya untuk menarik %2.</translation>
    </message>
    <message>
        <source>%1 discards %2 to pay for a life.</source>
        <translation>%1 membuang %2 untuk membayar satu nyawa.</translation>
    </message>
    <message>
        <source>%1 discards the old weapon, %2.</source>
        <translation>%1 membuang senjata lamanya, %2.</translation>
    </message>
    <message>
        <source>%1 is out, and discards %2.</source>
        <translation>%1 tersingkir, dan membuang %2.</translation>
    </message>
    <message>
        <source>The General Store offers %2.</source>
        <translation>General Store menawarkan %2.</translation>
    </message>
    <message>
        <source>The Dynamite moves on to %4.</source>
        <translation>Dynamite berpindah ke %4.</translation>
    </message>
    <message>
        <source>%1 regains a life, and now has %2.</source>
        <translation>Nyawa %1 pulih menjadi %2.</translation>
    </message>
    <message>
        <source>%1 is already at full life.</source>
        <translation>Nyawa %1 sudah penuh.</translation>
    </message>
    <message>
        <source>%1 is hurt. Lives left: %2.</source>
        <translation>%1 terluka. Sisa nyawa: %2.</translation>
    </message>
    <message>
        <source>%1 has finished playing cards.</source>
        <translation>%1 selesai memainkan kartu.</translation>
    </message>
    <message>
        <source>The discard pile is shuffled into a new deck of %1 cards.</source>
        <translation>Tumpukan buangan dikocok menjadi dek baru berisi %1 kartu.</translation>
    </message>
    <message>
        <source>Choose the first seat&apos;s role instead of dealing it at random. The other players are not told.</source>
        <translation>Pilih peran kursi pertama, alih-alih membagikannya secara acak. Pemain lain tidak diberi tahu.</translation>
    </message>
    <message>
        <source>Choose the first seat&apos;s character. The other seats get random characters.</source>
        <translation>Pilih karakter kursi pertama. Kursi lain mendapat karakter acak.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. To play a card, write beer-6H, bang-2C&gt;3 (at seat 3, counting from 0) or panic-8D&gt;3:barrel-QS. You can also write discard, pick, return or pay before a card. The other moves are draw, draw&gt;3, draw discard, check, pass and end.</source>
        <translation>&quot;%1&quot; bukan langkah. Untuk memainkan kartu, tulis beer-6H, bang-2C&gt;3 (ke kursi 3, dihitung dari 0), atau panic-8D&gt;3:barrel-QS. Anda juga bisa menulis discard, pick, return, atau pay sebelum kartu. Langkah lainnya adalah draw, draw&gt;3, draw discard, check, pass, dan end.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; appears more often than the deck allows.</source>
        <translation>&quot;%1&quot; muncul lebih banyak daripada jumlahnya di dek.</translation>
    </message>
    <message>
        <source>A seat&apos;s &quot;table&quot; may hold only blue cards, with at most one of each name and one weapon.</source>
        <translation>&quot;table&quot; milik satu kursi hanya boleh memuat kartu biru, paling banyak satu untuk tiap nama dan satu senjata.</translation>
    </message>
    <message>
        <source>A card in &quot;shown&quot; must also be in the seat&apos;s &quot;hand&quot;.</source>
        <translation>Kartu di &quot;shown&quot; juga harus ada di &quot;hand&quot; kursi itu.</translation>
    </message>
    <message>
        <source>When &quot;peeker&quot; is set, &quot;deck&quot; must hold the card that this seat has seen.</source>
        <translation>Jika &quot;peeker&quot; diisi, &quot;deck&quot; harus memuat kartu yang sudah dilihat kursi itu.</translation>
    </message>
    <message>
        <source>In this position seat %1 must move. Change &quot;to_move&quot; or leave it out.</source>
        <translation>Dalam posisi ini kursi %1 yang harus melangkah. Ubah &quot;to_move&quot; atau hapus.</translation>
    </message>
    <message>
        <source>A seat that is out cannot have a task in &quot;stack&quot;.</source>
        <translation>Kursi yang tersingkir tidak boleh punya tugas di &quot;stack&quot;.</translation>
    </message>
    <message>
        <source>Only %1 can have this task.</source>
        <translation>Hanya %1 yang bisa mendapat tugas ini.</translation>
    </message>
    <message>
        <source>The &quot;cause&quot; of a dodge must be bang or gatling.</source>
        <translation>&quot;cause&quot; untuk dodge harus bang atau gatling.</translation>
    </message>
    <message>
        <source>The &quot;cause&quot; of a check must be dynamite or jail.</source>
        <translation>&quot;cause&quot; untuk check harus dynamite atau jail.</translation>
    </message>
    <message>
        <source>The card named in &quot;cause&quot; is not on that seat&apos;s table.</source>
        <translation>Kartu yang disebut di &quot;cause&quot; tidak ada di meja kursi itu.</translation>
    </message>
    <message>
        <source>&quot;offer&quot; holds three cards for the task &quot;return&quot;, two for &quot;luck&quot;, up to one per player for &quot;store&quot;, and otherwise none.</source>
        <translation>&quot;offer&quot; memuat tiga kartu untuk tugas &quot;return&quot;, dua untuk &quot;luck&quot;, paling banyak satu per pemain untuk &quot;store&quot;, dan selain itu kosong.</translation>
    </message>
    <message>
        <source>The game is over, so &quot;stack&quot; must be empty.</source>
        <translation>Permainan sudah selesai, jadi &quot;stack&quot; harus kosong.</translation>
    </message>
    <message>
        <source>This task is not allowed here. &quot;stack&quot; starts with a step of the turn, and each later task must be one that can interrupt the task before it.</source>
        <translation>Tugas ini tidak boleh ada di sini. &quot;stack&quot; dimulai dengan satu tahap giliran, dan tiap tugas berikutnya harus bisa menyela tugas sebelumnya.</translation>
    </message>
    <message>
        <source>You must dodge twice.</source>
        <translation>Anda harus mengelak dua kali.</translation>
    </message>
    <message>
        <source>Play a Beer to regain a life.</source>
        <translation>Mainkan Beer untuk memulihkan satu nyawa.</translation>
    </message>
    <message>
        <source>Play a Beer or discard two cards to regain a life.</source>
        <translation>Mainkan Beer atau buang dua kartu untuk memulihkan satu nyawa.</translation>
    </message>
    <message>
        <source>Discard two cards to regain a life.</source>
        <translation>Buang dua kartu untuk memulihkan satu nyawa.</translation>
    </message>
    <message>
        <source>%1 is at distance %2. Panic! reaches only distance 1, whatever your weapon.</source>
        <translation>%1 berjarak %2. Panic! hanya menjangkau jarak 1, apa pun senjata Anda.</translation>
    </message>
    <message>
        <source>You are in a Duel with %1. Discard a BANG!, or lose a life.</source>
        <translation>Anda berduel dengan %1. Buang satu BANG!, atau Anda kehilangan nyawa.</translation>
    </message>
    <message>
        <source>Discard a second card to regain a life.</source>
        <translation>Buang kartu kedua untuk memulihkan satu nyawa.</translation>
    </message>
    <message>
        <source>Pick the card that counts. The Dynamite explodes on 2♠ to 9♠.</source>
        <translation>Pilih kartu yang berlaku. Dynamite meledak pada 2♠ sampai 9♠.</translation>
    </message>
    <message>
        <source>You can&apos;t do that now.</source>
        <translation>Anda tidak bisa melakukannya sekarang.</translation>
    </message>
    <message>
        <source>Name the exact card, as in %1.</source>
        <translation>Sebutkan kartunya dengan lengkap, misalnya %1.</translation>
    </message>
    <message>
        <source>%1 does not take a target here.</source>
        <translation>%1 tidak memerlukan sasaran di sini.</translation>
    </message>
    <message>
        <source>You can&apos;t choose yourself as the target.</source>
        <translation>Anda tidak bisa memilih diri sendiri sebagai sasaran.</translation>
    </message>
    <message>
        <source>You can play a Missed! only when someone shoots at you.</source>
        <translation>Anda hanya bisa memainkan Missed! saat ditembak.</translation>
    </message>
    <message>
        <source>A Beer has no effect when only two players are left.</source>
        <translation>Beer tidak berpengaruh jika tinggal dua pemain.</translation>
    </message>
    <message>
        <source>The higher straight wins. Between equal ones, the suit of the top card decides.</source>
        <translation>Straight yang lebih tinggi menang. Jika sama, simbol kartu tertingginya menentukan.</translation>
    </message>
    <message>
        <source>The higher suit wins. Within a suit, the higher top card wins.</source>
        <translation>Simbol yang lebih tinggi menang. Jika simbolnya sama, kartu tertinggi menentukan.</translation>
    </message>
    <message>
        <source>The higher top card wins.</source>
        <translation>Kartu tertinggi menentukan pemenangnya.</translation>
    </message>
    <message>
        <source>The ranks are compared from the highest down. If all are equal, the higher suit wins.</source>
        <translation>Angka dibandingkan mulai dari yang tertinggi. Jika semuanya sama, simbol yang lebih tinggi menang.</translation>
    </message>
    <message>
        <source>The higher three of a kind wins.</source>
        <translation>Tiga kartu kembar yang lebih tinggi menang.</translation>
    </message>
    <message>
        <source>The higher four of a kind wins.</source>
        <translation>Empat kartu kembar yang lebih tinggi menang.</translation>
    </message>
    <message>
        <source>The higher suit wins. Within a suit, the higher straight wins.</source>
        <translation>Simbol yang lebih tinggi menang. Jika simbolnya sama, straight yang lebih tinggi menang.</translation>
    </message>
    <message>
        <source>The higher straight wins. Between equal ones, the higher suit wins.</source>
        <translation>Straight yang lebih tinggi menang. Jika sama, simbol yang lebih tinggi menang.</translation>
    </message>
    <message>
        <source>The 3 is lowest and the 2 is highest. Suits rank ♦ ♣ ♥ ♠, from low to high.</source>
        <translation>Angka 3 terendah dan 2 tertinggi. Urutan simbol dari yang terendah adalah ♦ ♣ ♥ ♠.</translation>
    </message>
    <message>
        <source>No combination</source>
        <translation>Bukan kombinasi</translation>
    </message>
    <message>
        <source>A pair is two cards of the same rank.</source>
        <translation>Pasangan adalah dua kartu berangka sama.</translation>
    </message>
    <message>
        <source>A triple is three cards of the same rank.</source>
        <translation>Tris adalah tiga kartu berangka sama.</translation>
    </message>
    <message>
        <source>Under these rules, you can&apos;t play three cards together.</source>
        <translation>Menurut aturan ini, Anda tidak bisa memainkan tiga kartu sekaligus.</translation>
    </message>
    <message>
        <source>Add any fifth card to play four of a kind.</source>
        <translation>Tambahkan kartu kelima apa pun untuk memainkan four of a kind.</translation>
    </message>
    <message>
        <source>You can&apos;t play four cards together.</source>
        <translation>Anda tidak bisa memainkan empat kartu sekaligus.</translation>
    </message>
    <message>
        <source>You can play at most five cards together.</source>
        <translation>Anda hanya bisa memainkan paling banyak lima kartu sekaligus.</translation>
    </message>
    <message>
        <source>Under these rules, this sequence with a 2 is not a straight.</source>
        <translation>Menurut aturan ini, urutan yang memuat 2 ini bukan straight.</translation>
    </message>
    <message>
        <source>A bomb can beat a single 2, but not %1.</source>
        <translation>Bom bisa mengalahkan satu kartu 2, tetapi tidak bisa mengalahkan %1.</translation>
    </message>
    <message>
        <source>You need one card to beat a single, not %2.</source>
        <translation>Anda perlu satu kartu untuk mengalahkan satuan, bukan %2.</translation>
    </message>
    <message>
        <source>You need %1 cards to beat this, not %2.</source>
        <translation>Anda perlu %1 kartu untuk mengalahkannya, bukan %2.</translation>
    </message>
    <message>
        <source>That does not beat %1. %2</source>
        <translation>Pilihan itu tidak mengalahkan %1. %2</translation>
    </message>
    <message>
        <source>The number of deals in a match. The player with the most points at the end wins.</source>
        <translation>Jumlah babak dalam satu pertandingan. Pemain dengan poin terbanyak di akhir menang.</translation>
    </message>
    <message>
        <source>Three cards of the same rank may be played together.</source>
        <translation>Tiga kartu berangka sama boleh dimainkan sekaligus.</translation>
    </message>
    <message>
        <source>A pass is final</source>
        <translation>Pass bersifat final</translation>
    </message>
    <message>
        <source>A player who passes cannot play again until the next trick.</source>
        <translation>Pemain yang pass tidak boleh main lagi sampai putaran berikutnya.</translation>
    </message>
    <message>
        <source>Choose which straights may contain a 2. Wide allows JQKA2, and adds A2345 and 23456 as the weakest straights. Hong Kong makes A2345 and 23456 the strongest, and does not allow JQKA2.</source>
        <translation>Pilih straight mana yang boleh memuat 2. Luas membolehkan JQKA2, dan menambah A2345 serta 23456 sebagai straight terlemah. Hong Kong menjadikan A2345 dan 23456 terkuat, dan tidak membolehkan JQKA2.</translation>
    </message>
    <message>
        <source>Choose how two flushes are compared.</source>
        <translation>Pilih cara membandingkan dua flush.</translation>
    </message>
    <message>
        <source>Choose how two straight flushes are compared.</source>
        <translation>Pilih cara membandingkan dua straight flush.</translation>
    </message>
    <message>
        <source>Rank first</source>
        <translation>Angka dahulu</translation>
    </message>
    <message>
        <source>A bomb is four of a kind or a straight flush. Choose which plays of fewer cards a bomb can beat.</source>
        <translation>Bom adalah four of a kind atau straight flush. Pilih kombinasi berkartu lebih sedikit yang bisa dikalahkan bom.</translation>
    </message>
    <message>
        <source>End the deal when the first player runs out of cards, or play on to rank every player.</source>
        <translation>Akhiri babak saat pemain pertama kehabisan kartu, atau lanjutkan untuk menentukan peringkat semua pemain.</translation>
    </message>
    <message>
        <source>%1 plays %2 as a bomb.</source>
        <translation>%1 memainkan %2 sebagai bom.</translation>
    </message>
    <message>
        <source>%1 wins the trick, and leads the next one.</source>
        <translation>%1 memenangi putaran ini, dan membuka putaran berikutnya.</translation>
    </message>
    <message>
        <source>%1 wins the trick but has no cards left, so %2 leads.</source>
        <translation>%1 memenangi putaran ini tetapi kartunya habis, jadi %2 membuka.</translation>
    </message>
    <message>
        <source>%1 finishes first.</source>
        <translation>%1 selesai pertama.</translation>
    </message>
    <message>
        <source>%1 finishes second.</source>
        <translation>%1 selesai kedua.</translation>
    </message>
    <message>
        <source>%1 finishes third.</source>
        <translation>%1 selesai ketiga.</translation>
    </message>
    <message>
        <source>%1 scores %2: %3.</source>
        <translation>%1 mendapat %2 poin: %3.</translation>
    </message>
    <message>
        <source>Deal %1: %2 holds the lowest card, and plays first.</source>
        <translation>Babak %1: %2 memegang kartu terendah, dan main lebih dulu.</translation>
    </message>
    <message>
        <source>A move is a list of cards, such as 3D 3S, or the word pass.</source>
        <translation>Langkah ditulis sebagai daftar kartu, misalnya 3D 3S, atau kata pass.</translation>
    </message>
    <message>
        <source>These cards are not a combination. %1</source>
        <translation>Kartu-kartu ini bukan kombinasi. %1</translation>
    </message>
    <message>
        <source>When &quot;opening&quot; is true there is nothing to beat, so &quot;to_beat&quot; must be empty.</source>
        <translation>Jika &quot;opening&quot; bernilai true, tidak ada yang harus dikalahkan, jadi &quot;to_beat&quot; harus kosong.</translation>
    </message>
    <message>
        <source>Seat %1 has finished, so its hand must be empty.</source>
        <translation>Kursi %1 sudah selesai, jadi tangannya harus kosong.</translation>
    </message>
    <message>
        <source>Seat %1 cannot be asked to beat its own play. Change &quot;owner&quot; or &quot;to_move&quot;.</source>
        <translation>Kursi %1 tidak bisa diminta mengalahkan kombinasinya sendiri. Ubah &quot;owner&quot; atau &quot;to_move&quot;.</translation>
    </message>
    <message>
        <source>With deals=%1, &quot;scores&quot; can list at most %2 deals at this point.</source>
        <translation>Dengan deals=%1, &quot;scores&quot; saat ini hanya boleh memuat paling banyak %2 babak.</translation>
    </message>
    <message>
        <source>The first play must include the lowest card, %1.</source>
        <translation>Kombinasi pertama harus memuat kartu terendah, %1.</translation>
    </message>
    <message>
        <source>You lead this trick, so you can&apos;t pass.</source>
        <translation>Anda membuka putaran ini, jadi tidak boleh pass.</translation>
    </message>
    <message>
        <source>The core set is K, Q, J and 4. The full set adds A, 10 and 7. &quot;By players&quot; uses the full set for up to three players, and the core set for more.</source>
        <translation>Set inti adalah K, Q, J, dan 4. Set lengkap menambah A, 10, dan 7. &quot;Sesuai pemain&quot; memakai set lengkap untuk dua atau tiga pemain, dan set inti jika lebih.</translation>
    </message>
    <message>
        <source>By players</source>
        <translation>Sesuai pemain</translation>
    </message>
    <message>
        <source>A player who can&apos;t play any card is either out at once, or must cover a card: put it face down and lose it.</source>
        <translation>Pemain yang tidak bisa memainkan kartu langsung keluar, atau harus menutup satu kartu: kartu itu ditelungkupkan dan hilang.</translation>
    </message>
    <message>
        <source>Each deck has two jokers. A joker makes the next player lose a random card for the rest of the game.</source>
        <translation>Tiap dek berisi dua joker. Joker membuat pemain berikutnya kehilangan satu kartu acak sampai akhir permainan.</translation>
    </message>
    <message>
        <source>The number of decks that are shuffled together.</source>
        <translation>Jumlah dek yang dikocok bersama.</translation>
    </message>
    <message>
        <source>In the full set, a card of this rank lets you choose who moves next.</source>
        <translation>Dalam set lengkap, kartu berangka ini membolehkan Anda memilih pemain berikutnya.</translation>
    </message>
    <message>
        <source>The jack acts as the 10, and the 10 acts as the jack.</source>
        <translation>J berlaku sebagai 10, dan 10 berlaku sebagai J.</translation>
    </message>
    <message>
        <source>The total at the start of the game. Some players start at 50.</source>
        <translation>Total pada awal permainan. Sebagian pemain memulai dari 50.</translation>
    </message>
    <message>
        <source>With the full set and %1 players, a game can take hundreds of turns, because everyone saves special cards. At turn %2 it ends in a draw.</source>
        <translation>Dengan set lengkap dan %1 pemain, permainan bisa memakan ratusan giliran, karena semua menyimpan kartu spesial. Pada giliran %2 permainan berakhir seri.</translation>
    </message>
    <message>
        <source>%1 plays %2, and reverses the direction of play. The total stays at %3.</source>
        <translation>%1 memainkan %2, dan membalik arah permainan. Total tetap %3.</translation>
    </message>
    <message>
        <source>%1 plays %2, and chooses %4 to move next. The total stays at %3.</source>
        <translation>%1 memainkan %2, dan memilih %4 sebagai pemain berikutnya. Total tetap %3.</translation>
    </message>
    <message>
        <source>%1 can&apos;t play, and puts %2 face down.</source>
        <translation>%1 tidak bisa main, dan menutup %2.</translation>
    </message>
    <message>
        <source>%1 loses %2 to the joker.</source>
        <translation>%1 kehilangan %2 karena joker.</translation>
    </message>
    <message>
        <source>The played cards are shuffled into a new draw pile of %1 cards.</source>
        <translation>Kartu yang sudah dimainkan dikocok menjadi dek baru berisi %1 kartu.</translation>
    </message>
    <message>
        <source>%1 can&apos;t play any card, and is out.</source>
        <translation>%1 tidak bisa memainkan kartu apa pun, dan keluar.</translation>
    </message>
    <message>
        <source>After %1 turns, the game ends in a draw between the remaining players.</source>
        <translation>Setelah %1 giliran, permainan berakhir seri di antara pemain yang tersisa.</translation>
    </message>
    <message>
        <source>The direction must be 1 or -1.</source>
        <translation>Arah harus 1 atau -1.</translation>
    </message>
    <message>
        <source>Seat %1 has more than %2 cards in &quot;hands&quot; and &quot;lost&quot; together.</source>
        <translation>Kursi %1 punya lebih dari %2 kartu di &quot;hands&quot; dan &quot;lost&quot; jika digabung.</translation>
    </message>
    <message>
        <source>Seat %1 is out, so its hand must be empty.</source>
        <translation>Kursi %1 sudah keluar, jadi tangannya harus kosong.</translation>
    </message>
    <message>
        <source>With %1 you must choose another player who is still in the game: %2.</source>
        <translation>Dengan %1 Anda harus memilih pemain lain yang masih bermain: %2.</translation>
    </message>
    <message>
        <source>Under these rules, you can play %1 in these ways: %2.</source>
        <translation>Menurut aturan ini, Anda bisa memainkan %1 dengan cara berikut: %2.</translation>
    </message>
    <message>
        <source>These rules do not allow covering a card.</source>
        <translation>Aturan ini tidak membolehkan menutup kartu.</translation>
    </message>
    <message>
        <source>You may cover a card only when you can&apos;t play any.</source>
        <translation>Anda hanya boleh menutup kartu jika tidak ada kartu yang bisa dimainkan.</translation>
    </message>
    <message>
        <source>The total would be %1, which is over 100.</source>
        <translation>Total akan menjadi %1, lebih dari 100.</translation>
    </message>
    <message>
        <source>There was only one legal move, so there was no choice to make.</source>
        <translation>Hanya ada satu langkah yang sah, jadi tidak ada yang perlu dipilih.</translation>
    </message>
    <message>
        <source>Write a command after exec:, as in &quot;exec:python3 agent.py&quot;. It must be one line of plain text, of at most %1 bytes.</source>
        <translation>Tulis sebuah perintah setelah exec:, misalnya &quot;exec:python3 agent.py&quot;. Perintah harus berupa satu baris teks biasa, paling banyak %1 bita.</translation>
    </message>
    <message>
        <source>This game uses an external program.</source>
        <translation>Permainan ini memakai program eksternal.</translation>
    </message>
    <message>
        <source>The agent&apos;s answer could not be read.</source>
        <translation>Jawaban agen tidak dapat dibaca.</translation>
    </message>
    <message>
        <source>The agent wrote too much output.</source>
        <translation>Agen menulis keluaran terlalu banyak.</translation>
    </message>
    <message>
        <source>The agent sent an invalid trace.</source>
        <translation>Agen mengirim jejak yang tidak valid.</translation>
    </message>
    <message>
        <source>The agent left child processes running.</source>
        <translation>Agen meninggalkan proses anak yang masih berjalan.</translation>
    </message>
    <message>
        <source>%1 needs %2 players, not %3.</source>
        <translation>%1 memerlukan %2 pemain, bukan %3.</translation>
    </message>
    <message>
        <source>Write nine cells, each X, O or a full stop, as in &quot;XO. .X. ...&quot;.</source>
        <translation>Tulis sembilan kotak, masing-masing X, O, atau titik, misalnya &quot;XO. .X. ...&quot;.</translation>
    </message>
    <message>
        <source>X moves first, so X must have as many marks as O, or one more.</source>
        <translation>X melangkah lebih dulu, jadi tanda X harus sama banyak dengan tanda O, atau satu lebih banyak.</translation>
    </message>
    <message>
        <source>This board has a move that was made after the game was won.</source>
        <translation>Papan ini memuat langkah yang dibuat setelah permainan dimenangkan.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. Write a cell from 1 to 9.</source>
        <translation>&quot;%1&quot; bukan langkah. Tulis nomor kotak dari 1 sampai 9.</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>kotak %1</translation>
    </message>
    <message>
        <source>%1 takes cell %2.</source>
        <translation>%1 mengisi kotak %2.</translation>
    </message>
    <message>
        <source>Tic-tac-toe</source>
        <translation>Tic-tac-toe</translation>
    </message>
    <message>
        <source>Get three in a row, in a game small enough to search to the end.</source>
        <translation>Buat tiga tanda sebaris, dalam permainan yang cukup kecil untuk ditelusuri sampai akhir.</translation>
    </message>
    <message>
        <source>About a minute</source>
        <translation>Sekitar satu menit</translation>
    </message>
    <message>
        <source>That cell is taken. Choose an empty one.</source>
        <translation>Kotak itu sudah terisi. Pilih kotak yang kosong.</translation>
    </message>
    <message>
        <source>Play the plain game, or one of six variants. The Rules page describes each one.</source>
        <translation>Mainkan permainan biasa, atau salah satu dari enam variannya. Halaman Aturan menjelaskan masing-masing.</translation>
    </message>
    <message>
        <source>In Cerita mode, each chapter adds a tool that helps you decide.</source>
        <translation>Dalam modus Cerita, tiap bab menambah satu alat yang membantu Anda memutuskan.</translation>
    </message>
    <message>
        <source>In Arena mode, this is how long you have to open boxes.</source>
        <translation>Dalam modus Arena, inilah waktu Anda untuk membuka kotak.</translation>
    </message>
    <message>
        <source>The banker offers (base + step × round + n) percent of the mean of the closed boxes, where n is from 0 to 5.</source>
        <translation>Banker menawarkan (dasar + kenaikan × ronde + n) persen dari rata-rata kotak tertutup, dengan n dari 0 sampai 5.</translation>
    </message>
    <message>
        <source>The offer grows by this many percentage points each round. It must stay between 1 and 100 percent.</source>
        <translation>Tawaran naik sebanyak poin persen ini tiap ronde. Tawaran harus tetap antara 1 dan 100 persen.</translation>
    </message>
    <message>
        <source>Blue is the contestant, and Red the banker. To save your progress, start from Story on the Home page.</source>
        <translation>Biru adalah kontestan, dan Merah banker. Agar kemajuan Anda tersimpan, mulailah dari Cerita di Beranda.</translation>
    </message>
    <message>
        <source>You play two games. Blue is the contestant first, then Red. The banker chooses one of six offers.</source>
        <translation>Ada dua permainan. Biru menjadi kontestan dahulu, lalu Merah. Banker memilih satu dari enam tawaran.</translation>
    </message>
    <message>
        <source>Blue is the contestant, and Red the banker. Every amount is divided by 1,000.</source>
        <translation>Biru adalah kontestan, dan Merah banker. Semua nilai uang dibagi 1.000.</translation>
    </message>
    <message>
        <source>Both players are contestants, and the computer makes the offers. Whoever takes home more money wins.</source>
        <translation>Kedua pemain adalah kontestan, dan komputer yang menawar. Yang membawa pulang uang lebih banyak menang.</translation>
    </message>
    <message>
        <source>In round %1 with n = %2, this formula offers %3 of the mean. Change the base or the step so that every offer is from 1 to 100 percent.</source>
        <translation>Pada ronde %1 dengan n = %2, rumus ini menawarkan %3 dari rata-rata. Ubah dasar atau kenaikannya agar semua tawaran antara 1 dan 100 persen.</translation>
    </message>
    <message>
        <source>%1&apos;s box holds %2, so the game against the banker is a draw.</source>
        <translation>Kotak %1 berisi %2, jadi hasilnya seri melawan banker.</translation>
    </message>
    <message>
        <source>%1 did not open any box, and loses.</source>
        <translation>%1 tidak membuka satu kotak pun, dan kalah.</translation>
    </message>
    <message>
        <source>%1 opened all the other boxes in time, and wins %2.</source>
        <translation>%1 membuka semua kotak lain tepat waktu, dan memenangkan %2.</translation>
    </message>
    <message>
        <source>The second game begins. %1 is the contestant, and %2 is the banker.</source>
        <translation>Permainan kedua dimulai. %1 menjadi kontestan, dan %2 menjadi banker.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid value for this field.</source>
        <translation>&quot;%1&quot; bukan nilai yang sah untuk isian ini.</translation>
    </message>
    <message>
        <source>&quot;remaining&quot; must list at least one value, and together with &quot;opened&quot; there must be %1 values.</source>
        <translation>&quot;remaining&quot; harus memuat sedikitnya satu nilai, dan bersama &quot;opened&quot; harus ada %1 nilai.</translation>
    </message>
    <message>
        <source>No offer is made with %1 boxes closed. Offers come when 23, 20, 17 and so on down to 2 are closed, or in Arena when 2 to 25 are.</source>
        <translation>Tidak ada tawaran saat %1 kotak tertutup. Tawaran datang saat kotak tertutup tinggal 23, 20, 17, dan seterusnya sampai 2, atau dalam Arena saat tinggal 2 sampai 25.</translation>
    </message>
    <message>
        <source>List the offers in order, with at most one for each round.</source>
        <translation>Tulis tawaran secara berurutan, paling banyak satu untuk tiap ronde.</translation>
    </message>
    <message>
        <source>The phase does not fit the boxes that are open and the offers that were made.</source>
        <translation>Fase ini tidak cocok dengan kotak yang terbuka dan tawaran yang sudah diberikan.</translation>
    </message>
    <message>
        <source>Seat %1 has no move to make in this position.</source>
        <translation>Kursi %1 tidak punya langkah dalam posisi ini.</translation>
    </message>
    <message>
        <source>This value is not in &quot;remaining&quot;.</source>
        <translation>Nilai ini tidak ada di &quot;remaining&quot;.</translation>
    </message>
    <message>
        <source>Box %1 is already open.</source>
        <translation>Kotak %1 sudah terbuka.</translation>
    </message>
    <message>
        <source>The banker must choose n from 0 to 5. Outside a duel, the banker may also offer the capped amount, which is just below the middle closed value.</source>
        <translation>Banker harus memilih n dari 0 sampai 5. Di luar Satu Lawan Satu, banker juga boleh memberi tawaran berbatas, yaitu sedikit di bawah nilai tengah kotak tertutup.</translation>
    </message>
    <message>
        <source>Choose a box to hold first.</source>
        <translation>Pilih dulu kotak yang akan Anda pegang.</translation>
    </message>
    <message>
        <source>You must open a box now.</source>
        <translation>Sekarang Anda harus membuka kotak.</translation>
    </message>
    <message>
        <source>The banker must make an offer now.</source>
        <translation>Sekarang banker harus memberi tawaran.</translation>
    </message>
    <message>
        <source>You must accept or reject the offer.</source>
        <translation>Anda harus menerima atau menolak tawaran.</translation>
    </message>
    <message>
        <source>The first game is over. The only move is deal, which starts the second game.</source>
        <translation>Permainan pertama selesai. Satu-satunya langkah adalah deal, yang memulai permainan kedua.</translation>
    </message>
    <message>
        <source>Both hands are face up. Without this rule, your opponent&apos;s cards are hidden until they are played.</source>
        <translation>Kartu kedua pemain terbuka. Tanpa aturan ini, kartu lawan tersembunyi sampai dimainkan.</translation>
    </message>
    <message>
        <source>If your card matches the facing ranks of two or more neighbours, you capture those neighbours.</source>
        <translation>Jika angka kartu Anda sama dengan angka yang berhadapan pada dua tetangga atau lebih, Anda menangkap kartu-kartu itu.</translation>
    </message>
    <message>
        <source>Under the Same rule, an A that faces the edge of the board counts as a match.</source>
        <translation>Dalam aturan Same, A yang menghadap tepi papan dihitung sebagai angka yang sama.</translation>
    </message>
    <message>
        <source>Add each rank of your card to the rank that faces it. If two or more neighbours give the same sum, you capture those neighbours.</source>
        <translation>Jumlahkan tiap angka kartu Anda dengan angka di hadapannya. Jika dua tetangga atau lebih memberi jumlah yang sama, Anda menangkap kartu-kartu itu.</translation>
    </message>
    <message>
        <source>Some cells have an element. A card of that element gets +1 on every rank there, and any other card gets -1.</source>
        <translation>Sebagian kotak memiliki elemen. Di sana, kartu berelemen sama mendapat +1 pada tiap angka, dan kartu lain mendapat -1.</translation>
    </message>
    <message>
        <source>After a draw you play again with the cards that you own, up to five times.</source>
        <translation>Setelah seri, Anda bermain lagi dengan kartu yang Anda miliki, paling banyak lima kali.</translation>
    </message>
    <message>
        <source>Same, Plus and Combo work exactly as in Final Fantasy VIII, including its three quirks.</source>
        <translation>Same, Plus, dan Combo berlaku persis seperti di Final Fantasy VIII, termasuk tiga keanehannya.</translation>
    </message>
    <message>
        <source>Cards below this level are not dealt.</source>
        <translation>Kartu di bawah level ini tidak dibagikan.</translation>
    </message>
    <message>
        <source>Cards above this level are not dealt.</source>
        <translation>Kartu di atas level ini tidak dibagikan.</translation>
    </message>
    <message>
        <source>Use a CSV file with ten or more of your own cards, under the headers name, top, right, bottom and left.</source>
        <translation>Pakai berkas CSV berisi sepuluh atau lebih kartu Anda sendiri, dengan judul kolom nama, atas, kanan, bawah, dan kiri.</translation>
    </message>
    <message>
        <source>Flip your opponent&apos;s cards by playing higher ranks. Whoever owns more cards at the end wins.</source>
        <translation>Balik kartu lawan dengan angka lebih tinggi. Pemilik kartu terbanyak di akhir menang.</translation>
    </message>
    <message>
        <source>The board is full. %1 owns %2 of the cards, and %3 owns %4.</source>
        <translation>Papan penuh. %1 memiliki %2 kartu, dan %3 memiliki %4.</translation>
    </message>
    <message>
        <source>Seat %1 has too few cards for its remaining turns (%2). Check &quot;to_move&quot;.</source>
        <translation>Kartu kursi %1 terlalu sedikit untuk sisa gilirannya (%2). Periksa &quot;to_move&quot;.</translation>
    </message>
    <message>
        <source>The board is full. The only move is deal, which starts the rematch.</source>
        <translation>Papan penuh. Satu-satunya langkah adalah deal, yang memulai permainan ulang.</translation>
    </message>
    <message>
        <source>It is %1&apos;s turn, and %1 does not hold %2.</source>
        <translation>Sekarang giliran %1, dan %1 tidak memegang %2.</translation>
    </message>
    <message>
        <source>Cell %1 is taken. Choose an empty cell.</source>
        <translation>Kotak %1 sudah terisi. Pilih kotak yang kosong.</translation>
    </message>
    <message>
        <source>%1 was dropped after %2 sampled deals. On those deals it scored %3, and the leader, %4, scored %5.</source>
        <translation>%1 digugurkan setelah %2 sampel pembagian. Pada sampel itu skornya %3, sedangkan langkah terdepan, %4, mendapat %5.</translation>
    </message>
    <message>
        <source>The rule-of-thumb move, %1, scored %2, so %3 was unlikely to beat it.</source>
        <translation>Langkah menurut aturan praktis, %1, mendapat %2, jadi kecil kemungkinan %3 mengunggulinya.</translation>
    </message>
    <message>
        <source>To save playouts, the moves below place %1 were dropped, and this move was in place %2.</source>
        <translation>Untuk menghemat simulasi, langkah di bawah urutan %1 digugurkan, dan langkah ini berada di urutan %2.</translation>
    </message>
    <message>
        <source>After %1 sampled deals, %2 was the only move left.</source>
        <translation>Setelah %1 sampel pembagian, %2 adalah satu-satunya langkah yang tersisa.</translation>
    </message>
    <message>
        <source>On the same %1 sampled deals, %2 scored %3 and %4 scored %5.</source>
        <translation>Pada %1 sampel pembagian yang sama, %2 mendapat %3 dan %4 mendapat %5.</translation>
    </message>
    <message>
        <source>Before any playout, the expert assumes that other moves are about %1 worse than its rule-of-thumb move. This assumption is its prior.</source>
        <translation>Sebelum simulasi, ahli menganggap langkah lain sekitar %1 lebih buruk daripada langkah menurut aturan praktisnya. Anggapan ini disebut prior.</translation>
    </message>
    <message>
        <source>The rule-of-thumb move, %1, was dropped after %2 sampled deals, when it had scored %3 and %4 had scored %5.</source>
        <translation>Langkah menurut aturan praktis, %1, digugurkan setelah %2 sampel pembagian, saat skornya %3 dan skor %4 adalah %5.</translation>
    </message>
    <message>
        <source>How hard the expert thinks: roughly the milliseconds that one processor core spends on a move.</source>
        <translation>Seberapa keras ahli berpikir: kira-kira milidetik yang dipakai satu inti prosesor untuk satu langkah.</translation>
    </message>
    <message>
        <source>How many new generations are bred from the first population.</source>
        <translation>Banyaknya generasi baru yang dibiakkan dari populasi awal.</translation>
    </message>
    <message>
        <source>The chance, in percent, that two parents exchange genes.</source>
        <translation>Peluang, dalam persen, dua induk bertukar gen.</translation>
    </message>
    <message>
        <source>How many of the fittest chromosomes pass unchanged into the next generation.</source>
        <translation>Banyaknya kromosom dengan fitness tertinggi yang masuk ke generasi berikutnya tanpa berubah.</translation>
    </message>
    <message>
        <source>The most visited move is played, because a high mean over a few visits may be luck.</source>
        <translation>Langkah yang paling sering dikunjungi dimainkan, karena rata-rata tinggi dari sedikit kunjungan bisa saja kebetulan.</translation>
    </message>
    <message>
        <source>The playouts are random, so a mean is not a true chance of winning.</source>
        <translation>Simulasinya acak, jadi rata-rata bukanlah peluang menang yang sebenarnya.</translation>
    </message>
    <message>
        <source>Monte Carlo tree search: grows a tree from random playouts, each on a sampled deal (a determinization). It knows only the rules.</source>
        <translation>Monte Carlo tree search: menumbuhkan pohon dari simulasi acak, masing-masing pada satu sampel pembagian (determinisasi). Agen ini hanya tahu aturan permainan.</translation>
    </message>
    <message>
        <source>How many games the agent plays out before each of its moves.</source>
        <translation>Banyaknya permainan yang disimulasikan agen sebelum tiap langkahnya.</translation>
    </message>
    <message>
        <source>How strongly the search favours moves that it has rarely tried. This is the constant of UCB1, in percent.</source>
        <translation>Seberapa kuat pencarian mengutamakan langkah yang jarang dicoba. Ini konstanta UCB1, dalam persen.</translation>
    </message>
    <message>
        <source>Picks one of its %1 legal moves at random, without comparing them.</source>
        <translation>Memilih secara acak satu dari %1 langkah sahnya, tanpa membandingkannya.</translation>
    </message>
    <message>
        <source>Plays a random legal move. Every move is equally likely.</source>
        <translation>Memainkan langkah sah secara acak. Semua langkah berpeluang sama.</translation>
    </message>
    <message>
        <source>how good the position is for %1</source>
        <translation>seberapa baik posisi bagi %1</translation>
    </message>
    <message>
        <source>+1 if %1 wins, and −1 if %2 wins</source>
        <translation>+1 jika %1 menang, dan −1 jika %2 menang</translation>
    </message>
    <message>
        <source>Tries every line of play to a fixed depth, and assumes that both sides play their best.</source>
        <translation>Mencoba setiap jalur permainan sampai kedalaman tertentu, dengan anggapan kedua pihak bermain sebaik mungkin.</translation>
    </message>
    <message>
        <source>There is more text after the end of the tree. Put one pair of brackets around the whole tree.</source>
        <translation>Masih ada teks setelah pohon berakhir. Apit seluruh pohon dengan sepasang tanda kurung.</translation>
    </message>
    <message>
        <source>A bracket is still open. Add a closing bracket.</source>
        <translation>Masih ada kurung yang terbuka. Tambahkan kurung tutup.</translation>
    </message>
    <message>
        <source>Two nodes are named &quot;%1&quot;. Rename one of them.</source>
        <translation>Ada dua node bernama &quot;%1&quot;. Ganti nama salah satunya.</translation>
    </message>
    <message>
        <source>Textbooks differ on whether to prune when β equals α. The root&apos;s value is the same either way.</source>
        <translation>Buku teks berbeda pendapat tentang pemangkasan saat β sama dengan α. Nilai akar tetap sama.</translation>
    </message>
    <message>
        <source>For how many rounds the bot hides that it is an Outlaw by not attacking the Sheriff.</source>
        <translation>Berapa ronde bot menyembunyikan perannya sebagai Outlaw dengan tidak menyerang Sheriff.</translation>
    </message>
    <message>
        <source>Keeps duplicate chromosomes instead of mutating them, so the population loses diversity.</source>
        <translation>Mempertahankan kromosom kembar alih-alih memutasinya, sehingga populasi kehilangan keragaman.</translation>
    </message>
    <message>
        <source>The agent &quot;%1&quot; does not guess roles.</source>
        <translation>Agen &quot;%1&quot; tidak menduga peran.</translation>
    </message>
    <message>
        <source>Plays its cards sensibly, but does not use the other players&apos; actions to guess their roles.</source>
        <translation>Memainkan kartunya dengan wajar, tetapi tidak memakai tindakan pemain lain untuk menduga peran mereka.</translation>
    </message>
    <message>
        <source>Uses Bayes&apos; rule to find the probability of every possible assignment of the hidden roles.</source>
        <translation>Memakai aturan Bayes untuk menghitung peluang setiap susunan peran tersembunyi yang mungkin.</translation>
    </message>
    <message>
        <source>Guesses the hidden roles with a genetic algorithm, and improves its guess every turn.</source>
        <translation>Menduga peran tersembunyi dengan algoritma genetika, dan memperbaiki dugaannya tiap giliran.</translation>
    </message>
    <message>
        <source>Each sampled deal draws the hidden roles from the expert&apos;s beliefs. Bayes bots play one round, and then each side&apos;s chance of winning is estimated from its lives and cards.</source>
        <translation>Tiap sampel pembagian mengambil peran tersembunyi dari dugaan ahli. Bot Bayes memainkan satu ronde, lalu peluang menang tiap pihak ditaksir dari nyawa dan kartunya.</translation>
    </message>
    <message>
        <source>Computes the probability of each hidden role, and tests its moves by playing out one round many times.</source>
        <translation>Menghitung peluang tiap peran tersembunyi, dan menguji langkahnya dengan menyimulasikan satu ronde berkali-kali.</translation>
    </message>
    <message>
        <source>%1 players: how often the Sheriff correctly guesses a living player&apos;s hidden role</source>
        <translation>%1 pemain: seberapa sering Sheriff menduga dengan benar peran tersembunyi pemain yang masih hidup</translation>
    </message>
    <message>
        <source>Found the optimum</source>
        <translation>Optimum ditemukan</translation>
    </message>
    <message>
        <source>Over all rounds and living players, the population contains the fittest possible chromosome %1 of the time.</source>
        <translation>Dari semua ronde dan pemain yang masih hidup, populasi memuat kromosom terbaik yang mungkin dalam %1 kasus.</translation>
    </message>
    <message>
        <source>Wins of the Sheriff and Deputies as %1, against bayes, with 7 players</source>
        <translation>Kemenangan Sheriff dan Deputy sebagai %1, melawan bayes, dengan 7 pemain</translation>
    </message>
    <message>
        <source>The experiment cannot be repeated, because only the paper&apos;s abstract and table of contents survive. They mention tables of chromosomes for games of four and seven players, but give no figure to compare with.</source>
        <translation>Eksperimennya tidak dapat diulang, karena hanya abstrak dan daftar isi makalah yang tersisa. Keduanya menyebut tabel kromosom untuk empat dan tujuh pemain, tetapi tanpa angka pembanding.</translation>
    </message>
    <message>
        <source>how useful the card is</source>
        <translation>seberapa berguna kartu itu</translation>
    </message>
    <message>
        <source>how little the card is needed</source>
        <translation>seberapa tidak diperlukannya kartu itu</translation>
    </message>
    <message>
        <source>always 1, as there is only one such move</source>
        <translation>selalu 1, karena hanya ada satu langkah seperti itu</translation>
    </message>
    <message>
        <source>blue cards that improve the bot&apos;s equipment</source>
        <translation>kartu biru yang memperkuat perlengkapan bot</translation>
    </message>
    <message>
        <source>how much the equipment improves</source>
        <translation>seberapa besar perlengkapannya menguat</translation>
    </message>
    <message>
        <source>the hostility to the target, and how few lives the target has</source>
        <translation>permusuhan terhadap sasaran, dan seberapa sedikit nyawanya</translation>
    </message>
    <message>
        <source>answers that stop the loss of a life and suit the bot&apos;s role</source>
        <translation>jawaban yang mencegah hilangnya nyawa dan sesuai dengan peran bot</translation>
    </message>
    <message>
        <source>cards that are worth taking</source>
        <translation>kartu yang layak diambil</translation>
    </message>
    <message>
        <source>cards that the bot can give up</source>
        <translation>kartu yang bisa dilepas bot</translation>
    </message>
    <message>
        <source>The bot&apos;s role is %1. Lives left: %2.</source>
        <translation>Peran bot adalah %1. Sisa nyawa: %2.</translation>
    </message>
    <message>
        <source>A chromosome has one gene for each player, which is that player&apos;s role. The roles of the bot, the Sheriff and eliminated players are fixed. The other genes always give the right number of each role.</source>
        <translation>Kromosom punya satu gen untuk tiap pemain, yaitu peran pemain itu. Peran bot, Sheriff, dan pemain yang sudah gugur bersifat tetap. Gen lainnya selalu sesuai dengan jumlah tiap peran.</translation>
    </message>
    <message>
        <source>Mutation swaps two players&apos; roles. If a crossover leaves too many of one role, a repair replaces the extra ones with the missing roles.</source>
        <translation>Mutasi menukar peran dua pemain. Jika crossover membuat satu peran berlebih, perbaikan mengganti kelebihannya dengan peran yang hilang.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Tindakan</translation>
    </message>
    <message>
        <source>A chromosome&apos;s fitness is the sum of these weights over every action seen. A weight of +7 makes a guess twice as likely, and -7 makes it half as likely. An attack is a shot, Duel, Jail, Panic!, Cat Balou or Jesse&apos;s steal. Help means removing a Jail or Dynamite.</source>
        <translation>Fitness kromosom adalah jumlah bobot ini untuk setiap tindakan yang terlihat. Bobot +7 menggandakan peluang suatu dugaan, dan -7 menjadikannya setengah. Serangan adalah tembakan, Duel, Jail, Panic!, Cat Balou, atau curian Jesse. Bantuan berarti menyingkirkan Jail atau Dynamite.</translation>
    </message>
    <message>
        <source>Each number says how much the bot wants to hurt that role. Its hostility to a player is the average of these numbers, weighted by its beliefs about that player. It attacks only when the hostility is above 0.</source>
        <translation>Tiap angka menunjukkan seberapa ingin bot melukai peran itu. Permusuhannya terhadap seorang pemain adalah rata-rata angka ini, dibobot dengan dugaannya tentang pemain itu. Bot hanya menyerang jika permusuhan di atas 0.</translation>
    </message>
    <message>
        <source>Each number is what an action adds to a chromosome&apos;s fitness, if the player who acted has that role. The target&apos;s role is taken from row 1, so the last column adds up to the fitness of row 1.</source>
        <translation>Tiap angka adalah tambahan fitness kromosom dari suatu tindakan, jika pelakunya memiliki peran itu. Peran sasaran diambil dari baris 1, jadi jumlah kolom terakhir adalah fitness baris 1.</translation>
    </message>
    <message>
        <source>A gene with a dashed outline was repaired to keep the right number of each role.</source>
        <translation>Gen bergaris putus-putus diperbaiki agar jumlah tiap peran tetap benar.</translation>
    </message>
    <message>
        <source>who did not shoot although the Sheriff was in reach.</source>
        <translation>siapa yang tidak menembak padahal Sheriff terjangkau.</translation>
    </message>
    <message>
        <source>Every distinct chromosome contributes to the beliefs, and the fittest contribute most.</source>
        <translation>Setiap kromosom yang berbeda ikut membentuk dugaan, terutama yang fitness-nya tertinggi.</translation>
    </message>
    <message>
        <source>This bot ignores the evidence, so every assignment of roles is equally likely.</source>
        <translation>Bot ini mengabaikan bukti, jadi semua susunan peran berpeluang sama.</translation>
    </message>
    <message>
        <source>This bot scores every assignment of roles, so its beliefs are the exact posterior probabilities.</source>
        <translation>Bot ini menilai setiap susunan peran, jadi dugaannya adalah peluang posterior yang eksak.</translation>
    </message>
    <message>
        <source>  add the last turn&apos;s actions</source>
        <translation>  tambahkan tindakan giliran lalu</translation>
    </message>
    <message>
        <source>The die showed %1, which set that half of the answers aside before evolution began.</source>
        <translation>Dadu menunjukkan %1, sehingga separuh jawaban itu disisihkan sebelum evolusi dimulai.</translation>
    </message>
    <message>
        <source>The gene with the most cards is played: %1.</source>
        <translation>Gen dengan kartu terbanyak dimainkan: %1.</translation>
    </message>
    <message>
        <source>The gene with the most cards is played. %2 genes tie, and %1 is picked at random.</source>
        <translation>Gen dengan kartu terbanyak dimainkan. Ada %2 gen yang seri, dan %1 dipilih secara acak.</translation>
    </message>
    <message>
        <source>Each gene is one of the candidate plays. A chromosome&apos;s fitness is the total number of cards in its genes.</source>
        <translation>Tiap gen adalah satu kombinasi kandidat. Fitness kromosom adalah jumlah kartu dalam semua gennya.</translation>
    </message>
    <message>
        <source>the number of cards in all the genes.</source>
        <translation>jumlah kartu dalam semua gen.</translation>
    </message>
    <message>
        <source>The paper&apos;s genetic algorithm. It evolves lists of plays, and makes the play with the most cards in the best list.</source>
        <translation>Algoritma genetika dari makalah. Agen ini mengevolusikan daftar kombinasi, lalu memainkan kombinasi dengan kartu terbanyak dari daftar terbaik.</translation>
    </message>
    <message>
        <source>This play opens the deal, so it must contain %1.</source>
        <translation>Kombinasi ini membuka babak, jadi harus memuat %1.</translation>
    </message>
    <message>
        <source>An answer must beat %1.</source>
        <translation>Jawaban harus mengalahkan %1.</translation>
    </message>
    <message>
        <source>The player leads a new trick, and may play any combination.</source>
        <translation>Pemain membuka putaran baru, dan boleh memainkan kombinasi apa pun.</translation>
    </message>
    <message>
        <source>The hidden hands are sampled to fit each player&apos;s passes. The chance that each player answers whenever they can is: %1.</source>
        <translation>Sampel tangan tersembunyi dibuat sesuai riwayat pass tiap pemain. Peluang tiap pemain selalu menjawab jika bisa: %1.</translation>
    </message>
    <message>
        <source>Guesses the hidden hands from who has passed, and tests its moves by playing the deal out many times.</source>
        <translation>Menduga tangan tersembunyi dari riwayat pass, dan menguji langkahnya dengan menyimulasikan babak berkali-kali.</translation>
    </message>
    <message>
        <source>The weakest combination in that split that beats the table is %1.</source>
        <translation>Kombinasi terlemah dalam susunan itu yang mengalahkan kartu di meja adalah %1.</translation>
    </message>
    <message>
        <source>No combination in that split beats the table, so the bot passes instead of breaking one up.</source>
        <translation>Tidak ada kombinasi dalam susunan itu yang mengalahkan kartu di meja, jadi bot memilih pass daripada memecah kombinasi.</translation>
    </message>
    <message>
        <source>The bot could answer with a strong combination, but most of its others are weak, so it passes and saves the strong one.</source>
        <translation>Bot bisa menjawab dengan kombinasi kuat, tetapi kebanyakan kombinasi lainnya lemah, jadi bot pass dan menyimpan yang kuat.</translation>
    </message>
    <message>
        <source>The bot leads the combination that contains its lowest card: %1.</source>
        <translation>Bot membuka dengan kombinasi yang memuat kartu terendahnya: %1.</translation>
    </message>
    <message>
        <source>At most one of the bot&apos;s combinations is likely to be beaten, so it keeps the lead with %1.</source>
        <translation>Paling banyak satu kombinasi bot yang mungkin dikalahkan, jadi bot menjaga kendali dengan %1.</translation>
    </message>
    <message>
        <source>An opponent has only one card left, so the bot blocks with %1.</source>
        <translation>Kartu seorang lawan tinggal satu, jadi bot menghadang dengan %1.</translation>
    </message>
    <message>
        <source>Each row splits the whole hand: cards with the same gene, such as P₁, make one combination.</source>
        <translation>Tiap baris menyusun seluruh tangan: kartu bergen sama, misalnya P₁, membentuk satu kombinasi.</translation>
    </message>
    <message>
        <source>A gene with a dashed outline was repaired to keep every combination complete.</source>
        <translation>Gen bergaris putus-putus diperbaiki agar setiap kombinasi tetap utuh.</translation>
    </message>
    <message>
        <source>up to %1 for each combination that few unseen cards can beat.</source>
        <translation>sampai %1 untuk tiap kombinasi yang sulit dikalahkan kartu yang belum terlihat.</translation>
    </message>
    <message>
        <source>%1 if one of the combinations beats the table.</source>
        <translation>%1 jika salah satu kombinasi mengalahkan kartu di meja.</translation>
    </message>
    <message>
        <source>Uses a genetic algorithm to split its whole hand into combinations, and plays one of them.</source>
        <translation>Memakai algoritma genetika untuk menyusun seluruh tangannya menjadi kombinasi, lalu memainkan salah satunya.</translation>
    </message>
    <message>
        <source>The experiment cannot be repeated, because the paper&apos;s players were 28 students. They won a mean of 6.29 games against the plain bots and 4.89 against the genetic algorithm. Here the genetic agent takes their place, under preset=paper.</source>
        <translation>Eksperimennya tidak dapat diulang, karena pemain dalam makalah adalah 28 mahasiswa. Mereka rata-rata menang 6,29 permainan melawan bot biasa dan 4,89 melawan algoritma genetika. Di sini agen genetic menggantikan mereka, dengan preset=paper.</translation>
    </message>
    <message>
        <source>The students found the genetic algorithm the harder opponent. Our agent finds it no harder than the plain bot, because all answers to a play have the same length, and so the same fitness.</source>
        <translation>Para mahasiswa menganggap algoritma genetika lebih sulit dilawan. Bagi agen kami, algoritma itu tidak lebih sulit daripada bot biasa, karena semua jawaban sama panjang, sehingga fitness-nya sama.</translation>
    </message>
    <message>
        <source>The survey cannot be repeated either: 11 students were satisfied with the plain bots, and 25 with the genetic algorithm. The paper&apos;s aim was more varied play, which the last two figures measure.</source>
        <translation>Surveinya juga tidak dapat diulang: 11 mahasiswa puas dengan bot biasa, dan 25 dengan algoritma genetika. Tujuan makalah adalah permainan yang lebih bervariasi, yang diukur oleh dua angka terakhir.</translation>
    </message>
    <message>
        <source>it contains the lowest card</source>
        <translation>memuat kartu terendah</translation>
    </message>
    <message>
        <source>it is a valid combination</source>
        <translation>merupakan kombinasi yang sah</translation>
    </message>
    <message>
        <source>combinations</source>
        <translation>kombinasi</translation>
    </message>
    <message>
        <source>how many stronger plays stay in the hand</source>
        <translation>banyaknya kombinasi lebih kuat yang tersisa di tangan</translation>
    </message>
    <message>
        <source>The program was not asked to move, because it had run out of time too often.</source>
        <translation>Program itu tidak diminta melangkah karena sudah terlalu sering kehabisan waktu.</translation>
    </message>
    <message>
        <source>A league with %1 seats in each game: %2.</source>
        <translation>Liga dengan %1 kursi di setiap permainan: %2.</translation>
    </message>
    <message>
        <source>%1 makes a move that contains “%2”</source>
        <translation>%1 membuat langkah yang memuat “%2”</translation>
    </message>
    <message>
        <source>The case expects these moves, but they are not legal: %1.</source>
        <translation>Kasus ini mengharapkan langkah berikut, tetapi langkah itu tidak sah: %1.</translation>
    </message>
    <message>
        <source>These moves are legal, but the case does not list them: %1.</source>
        <translation>Langkah berikut sah, tetapi tidak tercantum dalam kasus: %1.</translation>
    </message>
    <message>
        <source>This game has no exact solver. Use --agent to name the agent whose move should be checked.</source>
        <translation>Permainan ini tidak punya solver eksak. Gunakan --agent untuk menyebutkan agen yang langkahnya akan diperiksa.</translation>
    </message>
    <message>
        <source>Expected the value %1, but the solver finds %2.</source>
        <translation>Nilai yang diharapkan %1, tetapi solver menemukan %2.</translation>
    </message>
    <message>
        <source>Expected %1, but the best move is %2.</source>
        <translation>Langkah yang diharapkan %1, tetapi langkah terbaik adalah %2.</translation>
    </message>
    <message>
        <source>This case has no &quot;expect&quot; field, so there is nothing to check.</source>
        <translation>Kasus ini tidak memiliki bidang &quot;expect&quot;, jadi tidak ada yang dapat diperiksa.</translation>
    </message>
    <message>
        <source>The connection works: the agent chose %1.</source>
        <translation>Koneksi berhasil: agen memilih %1.</translation>
    </message>
    <message>
        <source>The answer took %1 ms, including the time to start the program.</source>
        <translation>Jawabannya memakan waktu %1 ms, termasuk waktu untuk memulai program.</translation>
    </message>
    <message>
        <source>The agent sent no trace.</source>
        <translation>Agen tidak mengirim jejak.</translation>
    </message>
    <message>
        <source>The agent sent these traces: %1.</source>
        <translation>Agen mengirim jejak berikut: %1.</translation>
    </message>
    <message>
        <source>Between moves %1 and %2, luck and the other players&apos; moves raised %3&apos;s %6 from %4 to %5.</source>
        <translation>Antara langkah %1 dan %2, keberuntungan dan langkah pemain lain menaikkan %6 %3 dari %4 menjadi %5.</translation>
    </message>
    <message>
        <source>Between moves %1 and %2, luck and the other players&apos; moves lowered %3&apos;s %6 from %4 to %5.</source>
        <translation>Antara langkah %1 dan %2, keberuntungan dan langkah pemain lain menurunkan %6 %3 dari %4 menjadi %5.</translation>
    </message>
    <message>
        <source>The expert chooses %1, but the two moves are too close to call: they differ by %2.</source>
        <translation>Ahli memilih %1, tetapi selisih kedua langkah terlalu tipis untuk dipastikan: %2.</translation>
    </message>
    <message>
        <source>The expert makes the same choice. The %5 is %3.</source>
        <translation>Ahli memilih langkah yang sama. Kini %5 adalah %3.</translation>
    </message>
    <message>
        <source>With the expert&apos;s choice, %1, the %5 was %3. Now it is %4.</source>
        <translation>Dengan pilihan ahli, %1, %5 adalah %3. Sekarang menjadi %4.</translation>
    </message>
    <message>
        <source>With the expert&apos;s choice, %1, the %5 was %3. Now it is %4, which is %2 less.</source>
        <translation>Dengan pilihan ahli, %1, %5 adalah %3. Sekarang menjadi %4, turun %2.</translation>
    </message>
    <message>
        <source>The expert&apos;s choice, %1, is slightly better, by %2.</source>
        <translation>Pilihan ahli, %1, sedikit lebih baik, dengan selisih %2.</translation>
    </message>
    <message>
        <source>This move is better than the expert&apos;s choice, %1, by %2.</source>
        <translation>Langkah ini lebih baik daripada pilihan ahli, %1, dengan selisih %2.</translation>
    </message>
    <message>
        <source>Games of %1 cannot be reviewed, because it has no expert to value moves.</source>
        <translation>Permainan %1 tidak dapat ditinjau, karena tidak ada agen ahli yang menilai langkahnya.</translation>
    </message>
    <message>
        <source>No verdict: %1 ran out of time too often, so it forfeited its remaining games.</source>
        <translation>Tidak ada kesimpulan: %1 terlalu sering kehabisan waktu, sehingga kalah WO pada sisa permainannya.</translation>
    </message>
    <message>
        <source>%1 is special, and adds or subtracts the amount shown.</source>
        <translation>%1 spesial, dan menambah atau mengurangi sebesar yang tertera.</translation>
    </message>
    <message>
        <source>%1 reverses the direction of play, and leaves the total alone.</source>
        <translation>%1 membalik arah giliran, tanpa mengubah total.</translation>
    </message>
    <message>
        <source>%1 chooses who plays next, and leaves the total alone. Choosing anyone but the next player, %2, scores 0.</source>
        <translation>%1 memilih siapa yang bermain berikutnya, tanpa mengubah total. Memilih selain pemain berikutnya, %2, mendapat skor 0.</translation>
    </message>
    <message>
        <source>Plays its largest ordinary card, and saves its special cards.</source>
        <translation>Memainkan kartu biasa terbesarnya, dan menyimpan kartu spesialnya.</translation>
    </message>
    <message>
        <source>In the playouts, the expert plays like Saver. From the opponents&apos; moves so far, it models %1.</source>
        <translation>Dalam simulasi, ahli bermain seperti Hemat. Dari langkah lawan sejauh ini, ahli memodelkan %1.</translation>
    </message>
    <message>
        <source>Guesses the hidden hands from the play so far, and tests its moves by playing the game out many times.</source>
        <translation>Menduga tangan tersembunyi dari jalannya permainan, dan menguji langkahnya dengan menyimulasikan permainan berkali-kali.</translation>
    </message>
    <message>
        <source>the amount subtracted</source>
        <translation>besar pengurangannya</translation>
    </message>
    <message>
        <source>the card&apos;s place in a fixed order: joker, add nothing, choose the next player, reverse</source>
        <translation>tempat kartu dalam urutan tetap: joker, tambah nol, pilih pemain berikutnya, balik arah</translation>
    </message>
    <message>
        <source>choose a card according to the other players&apos; situation.</source>
        <translation>pilih kartu menurut keadaan pemain lain.</translation>
    </message>
    <message>
        <source>This file is the problem set itself, and contains no answers. To make the file to hand in, open the set and press &quot;Save my answers to hand in&quot;.</source>
        <translation>Berkas ini adalah paket soalnya sendiri dan tidak berisi jawaban. Untuk membuat berkas yang dikumpulkan, buka paket soal lalu tekan &quot;Simpan jawaban untuk dikumpulkan&quot;.</translation>
    </message>
    <message>
        <source>The folder cannot be created: %1.</source>
        <translation>Folder tidak dapat dibuat: %1.</translation>
    </message>
    <message>
        <source>This path exists already and is not an empty folder. Choose a new or an empty folder.</source>
        <translation>Lokasi ini sudah ada dan bukan folder kosong. Pilih folder baru atau folder yang kosong.</translation>
    </message>
    <message>
        <source>Step %1: %3 is the wrong answer for %2.</source>
        <translation>Tahap %1: %3 bukan jawaban yang benar untuk %2.</translation>
    </message>
    <message>
        <source>No exercise can be made from this position. Go to a position where a player has more than one move to choose from.</source>
        <translation>Latihan tidak dapat dibuat dari posisi ini. Pindahlah ke posisi yang memberi pemain lebih dari satu pilihan langkah.</translation>
    </message>
    <message>
        <source>A chromosome must consist of 1 to %1 digits or capital letters.</source>
        <translation>Kromosom harus terdiri atas 1 sampai %1 angka atau huruf kapital.</translation>
    </message>
    <message>
        <source>The chromosomes in this position are too short or too similar for a crossover exercise. Try another position.</source>
        <translation>Kromosom pada posisi ini terlalu pendek atau terlalu mirip untuk latihan crossover. Coba posisi lain.</translation>
    </message>
    <message>
        <source>All chromosomes must have the same length.</source>
        <translation>Semua kromosom harus sama panjang.</translation>
    </message>
    <message>
        <source>Roulette wheel</source>
        <translation>Roda rolet</translation>
    </message>
    <message>
        <source>the row picked as parent %1</source>
        <translation>baris yang terpilih sebagai induk %1</translation>
    </message>
    <message>
        <source>Row %1 is the first row whose running total is at least %2.</source>
        <translation>Baris %1 adalah baris pertama yang total kumulatifnya paling sedikit %2.</translation>
    </message>
    <message>
        <source>Work through one generation of a genetic algorithm. The random numbers are given.</source>
        <translation>Kerjakan satu generasi algoritma genetika. Bilangan acaknya sudah diberikan.</translation>
    </message>
    <message>
        <source>Add up the fitness row by row. Each spin of the wheel picks the first row whose running total is at least the number spun.</source>
        <translation>Jumlahkan fitness baris demi baris. Tiap putaran roda memilih baris pertama yang total kumulatifnya tidak kurang dari angka putaran itu.</translation>
    </message>
    <message>
        <source>Child&apos;s genes</source>
        <translation>Gen anak</translation>
    </message>
    <message>
        <source>the mutated child</source>
        <translation>anak hasil mutasi</translation>
    </message>
    <message>
        <source>Start from the child %1, and change only gene %2.</source>
        <translation>Mulailah dari anak %1, lalu ubah gen %2 saja.</translation>
    </message>
    <message>
        <source>A greedy exercise cannot be made from this position.</source>
        <translation>Latihan greedy tidak dapat dibuat dari posisi ini.</translation>
    </message>
    <message>
        <source>The agent &quot;%1&quot; does not use a greedy algorithm in this position.</source>
        <translation>Agen &quot;%1&quot; tidak memakai algoritma greedy pada posisi ini.</translation>
    </message>
    <message>
        <source>This position has %1 candidates, but an exercise can have at most %2. Try another position.</source>
        <translation>Posisi ini punya %1 kandidat, sedangkan latihan hanya dapat memuat %2. Coba posisi lain.</translation>
    </message>
    <message>
        <source>Use the first rule that selects any feasible candidate, and play its top-scoring one.</source>
        <translation>Pakai aturan pertama yang menyeleksi kandidat layak, lalu mainkan yang skornya tertinggi.</translation>
    </message>
    <message>
        <source>the feasibility of %1</source>
        <translation>kelayakan %1</translation>
    </message>
    <message>
        <source>This move %1.</source>
        <translation>Akibat langkah ini: %1.</translation>
    </message>
    <message>
        <source>the rule used</source>
        <translation>aturan yang dipakai</translation>
    </message>
    <message>
        <source>Work out which card a greedy bot plays.</source>
        <translation>Tentukan kartu yang dimainkan bot greedy.</translation>
    </message>
    <message>
        <source>The file that was saved last is empty, but an earlier file contains answers.</source>
        <translation>Berkas yang terakhir disimpan kosong, padahal berkas sebelumnya berisi jawaban.</translation>
    </message>
    <message>
        <source>This file answers the set %1, but there is no answer key for that set.</source>
        <translation>Berkas ini menjawab paket soal %1, tetapi kunci jawaban paket itu tidak ada.</translation>
    </message>
    <message>
        <source>%1 could not be opened, and may contain later work. Unpack it and mark again.</source>
        <translation>%1 tidak dapat dibuka, dan mungkin berisi pekerjaan yang lebih baru. Ekstrak berkas itu, lalu nilai lagi.</translation>
    </message>
    <message>
        <source>Another answer key has the same code as this one, but different contents. Remove one of the two.</source>
        <translation>Ada kunci jawaban lain yang kodenya sama tetapi isinya berbeda. Hapus salah satunya.</translation>
    </message>
    <message>
        <source>A code must consist of 1 to 64 lower-case letters, digits and dashes.</source>
        <translation>Kode harus terdiri atas 1 sampai 64 huruf kecil, angka, dan tanda hubung.</translation>
    </message>
    <message>
        <source>The row is above the headings.</source>
        <translation>Baris ini berada di atas judul kolom.</translation>
    </message>
    <message>
        <source>No students were found below the headings.</source>
        <translation>Tidak ada mahasiswa di bawah judul kolom.</translation>
    </message>
    <message>
        <source>If not, the line is read as the headings.</source>
        <translation>Jika bukan, baris ini dibaca sebagai judul kolom.</translation>
    </message>
    <message>
        <source>The names were read from %1.</source>
        <translation>Nama dibaca dari %1.</translation>
    </message>
    <message>
        <source>The ids were read from %1.</source>
        <translation>ID dibaca dari %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no id, but was still given a problem set.</source>
        <translation>&quot;%1&quot; tidak memiliki ID, tetapi tetap diberi paket soal.</translation>
    </message>
    <message>
        <source>The row has no student id, and looks like a label, a total or a test account.</source>
        <translation>Baris ini tidak memiliki ID mahasiswa, dan tampaknya berupa label, jumlah, atau akun uji.</translation>
    </message>
    <message>
        <source>The row repeats the headings.</source>
        <translation>Baris ini mengulang judul kolom.</translation>
    </message>
    <message>
        <source>This person&apos;s role is %1.</source>
        <translation>Peran orang ini adalah %1.</translation>
    </message>
    <message>
        <source>This student&apos;s status is %1.</source>
        <translation>Status mahasiswa ini adalah %1.</translation>
    </message>
    <message>
        <source>The row is the course site&apos;s test account.</source>
        <translation>Baris ini adalah akun uji milik situs kuliah.</translation>
    </message>
    <message>
        <source>The row has no name.</source>
        <translation>Baris ini tidak memiliki nama.</translation>
    </message>
    <message>
        <source>%1 boxes are still closed, which is too many for an exercise. Play on until at most %2 are left.</source>
        <translation>Masih ada %1 kotak tertutup, terlalu banyak untuk latihan. Lanjutkan bermain sampai tersisa paling banyak %2.</translation>
    </message>
    <message>
        <source>Fill in the table of winning chances (TPK). Each row is an amount that the contestant&apos;s box may contain, and each column is an offer that the banker may make.</source>
        <translation>Isilah Tabel Peluang Kemenangan (TPK). Tiap baris adalah nilai yang mungkin ada di kotak kontestan, dan tiap kolom adalah tawaran yang mungkin diberikan banker.</translation>
    </message>
    <message>
        <source>The contestant rejects the offer and keeps the box. Write B (the banker wins) if the box contains less than the offer, K (the contestant wins) if it contains more, and S (a draw) if they are equal.</source>
        <translation>Kontestan menolak tawaran dan mempertahankan kotaknya. Tulis B (banker menang) jika isi kotak kurang dari tawaran, K (kontestan menang) jika lebih, dan S (seri) jika sama.</translation>
    </message>
    <message>
        <source>Then count the B cells. The banker&apos;s chance of winning, w_B, is that count as a percentage of all the cells.</source>
        <translation>Lalu hitung sel B. Peluang banker menang, w_B, adalah persentase sel B dari seluruh sel.</translation>
    </message>
    <message>
        <source>the number of B cells</source>
        <translation>banyaknya sel B</translation>
    </message>
    <message>
        <source>Find the banker&apos;s chance from a table.</source>
        <translation>Hitung peluang banker dengan tabel.</translation>
    </message>
    <message>
        <source>No cut-off has pruned %1, so the search visits it.</source>
        <translation>%1 tidak terkena pemangkasan, jadi daun itu ditelusuri.</translation>
    </message>
    <message>
        <source>leaf %1</source>
        <translation>daun %1</translation>
    </message>
    <message>
        <source>%1 inherits this bound, %2, from its parent. Only Max nodes raise α, and only Min nodes lower β.</source>
        <translation>%1 mewarisi batas ini, %2, dari induknya. Hanya node Max yang menaikkan α, dan hanya node Min yang menurunkan β.</translation>
    </message>
    <message>
        <source>Max takes the highest value among the children that were searched, which is %1.</source>
        <translation>Max mengambil nilai tertinggi dari anak yang ditelusuri, yaitu %1.</translation>
    </message>
    <message>
        <source>Min takes the lowest value among the children that were searched, which is %1.</source>
        <translation>Min mengambil nilai terendah dari anak yang ditelusuri, yaitu %1.</translation>
    </message>
    <message>
        <source>At a Max node, α becomes the higher of the inherited α (%1) and the node&apos;s value (%2).</source>
        <translation>Di node Max, α menjadi yang lebih tinggi antara α warisan (%1) dan nilai node itu (%2).</translation>
    </message>
    <message>
        <source>At a Min node, β becomes the lower of the inherited β (%1) and the node&apos;s value (%2).</source>
        <translation>Di node Min, β menjadi yang lebih rendah antara β warisan (%1) dan nilai node itu (%2).</translation>
    </message>
    <message>
        <source>Run alpha-beta search from left to right. Max moves at the root, with α = −∞ and β = +∞. Prune a node&apos;s remaining children as soon as β ≤ α.</source>
        <translation>Jalankan pencarian alpha-beta dari kiri ke kanan. Max melangkah di akar, dengan α = −∞ dan β = +∞. Pangkas sisa anak sebuah node begitu β ≤ α.</translation>
    </message>
    <message>
        <source>Mark each leaf ✓ if it is visited, or x if it is pruned. Write x in all three boxes of a node that is never visited.</source>
        <translation>Tandai tiap daun ✓ jika ditelusuri, atau x jika dipangkas. Tulis x di ketiga kotak node yang tidak pernah ditelusuri.</translation>
    </message>
    <message>
        <source>Search and prune a game tree by hand.</source>
        <translation>Telusuri dan pangkas sebuah pohon.</translation>
    </message>
    <message>
        <source>The scene&apos;s results have nothing called &quot;%1&quot; at that point of the path.</source>
        <translation>Hasil adegan tidak memuat &quot;%1&quot; pada bagian jalur itu.</translation>
    </message>
    <message>
        <source>%1 is not the number of a seat or a role in this game.</source>
        <translation>%1 bukan nomor kursi atau peran dalam permainan ini.</translation>
    </message>
    <message>
        <source>The fact %1 cannot be read from the path %2. %3</source>
        <translation>Fakta %1 tidak dapat dibaca dari jalur %2. %3</translation>
    </message>
    <message>
        <source>A scene can name a &quot;node&quot; only if the lesson has a &quot;record&quot; of a game.</source>
        <translation>Adegan hanya dapat menyebut &quot;node&quot; jika pelajaran memiliki &quot;record&quot; sebuah permainan.</translation>
    </message>
    <message>
        <source>The correct answer is %1, but none of the choices has that value.</source>
        <translation>Jawaban yang benar adalah %1, tetapi tidak ada pilihan yang bernilai itu.</translation>
    </message>
    <message>
        <source>This file already exists, and differs from the starter kit&apos;s version. Nothing was written. Choose a new folder.</source>
        <translation>Berkas ini sudah ada dan berbeda dari versi kit pemula. Tidak ada yang ditulis. Pilih folder baru.</translation>
    </message>
    <message>
        <source>The bot has run out of time.</source>
        <translation>Waktu bot habis.</translation>
    </message>
    <message>
        <source>Nothing is known about any closed box, so the bot picks one at random.</source>
        <translation>Isi kotak tertutup tidak diketahui, jadi bot memilih satu secara acak.</translation>
    </message>
    <message>
        <source>The grid does not show the chance of winning after rejecting, because that depends on later offers.</source>
        <translation>Tabel tidak menunjukkan peluang menang setelah menolak, karena itu bergantung pada tawaran berikutnya.</translation>
    </message>
    <message>
        <source>As contestant, it accepts or rejects at random. As banker, it draws the offer&apos;s bonus, n, at random.</source>
        <translation>Sebagai kontestan, menerima atau menolak secara acak. Sebagai banker, mengundi bonus tawaran, n.</translation>
    </message>
    <message>
        <source>Decides from the table of winning chances (TPK). As banker, it makes the offer that is worst for the contestant.</source>
        <translation>Memutuskan berdasarkan Tabel Peluang Kemenangan (TPK). Sebagai banker, memberi tawaran yang paling merugikan kontestan.</translation>
    </message>
    <message>
        <source>As contestant, the bot accepts an offer whose chance of winning is above this.</source>
        <translation>Sebagai kontestan, bot menerima tawaran yang peluang menangnya di atas angka ini.</translation>
    </message>
    <message>
        <source>Shows the solver&apos;s exact answer beside the grid. This does not change the bot&apos;s moves.</source>
        <translation>Menampilkan jawaban eksak dari solver di samping tabel. Ini tidak mengubah langkah bot.</translation>
    </message>
    <message>
        <source>A contestant who dislikes risk, and maximises the expected utility of the money instead of the chance of winning.</source>
        <translation>Kontestan yang tidak suka risiko, dan memaksimalkan utilitas harapan dari uangnya, bukan peluang menang.</translation>
    </message>
    <message>
        <source>The contestant&apos;s relative risk aversion. At 0, only the mean amount matters.</source>
        <translation>Tingkat penghindaran risiko relatif kontestan. Pada 0, hanya jumlah rata-rata yang diperhitungkan.</translation>
    </message>
    <message>
        <source>The money that the contestant already has, in rupiah.</source>
        <translation>Uang yang sudah dimiliki kontestan, dalam rupiah.</translation>
    </message>
    <message>
        <source>The paper&apos;s banker, who offers a percentage of the closed boxes&apos; mean, with a random bonus of n points.</source>
        <translation>Banker dari makalah, yang menawarkan persentase dari rata-rata kotak tertutup, dengan bonus acak n poin.</translation>
    </message>
    <message>
        <source>A banker who keeps each offer so low that accepting it wins at most half the time.</source>
        <translation>Banker yang menahan tiap tawaran agar peluang menang dengan menerimanya paling tinggi separuh.</translation>
    </message>
    <message>
        <source>Plays like Solver as contestant, and like Capped as banker. Both use exact chances.</source>
        <translation>Bermain seperti Solver sebagai kontestan, dan seperti Berbatas sebagai banker. Keduanya memakai peluang eksak.</translation>
    </message>
    <message>
        <source>In this chapter, use the money tree: the list of amounts on both sides of the stage. When the banker calls, count the remaining amounts below the offer. If your box holds one of them, accepting wins.</source>
        <translation>Di bab ini, gunakan money tree: daftar jumlah uang di kedua sisi panggung. Saat banker menelepon, hitung jumlah tersisa yang di bawah tawaran. Jika kotak Anda berisi salah satunya, menerima berarti menang.</translation>
    </message>
    <message>
        <source>These are the chances of beating the banker. In Pesta, the contestant with the most money wins.</source>
        <translation>Ini peluang mengalahkan banker. Dalam Pesta, pemenangnya adalah kontestan dengan uang terbanyak.</translation>
    </message>
    <message>
        <source>The solver assumes that the banker picks n at random.</source>
        <translation>Solver menganggap banker memilih n secara acak.</translation>
    </message>
    <message>
        <source>The solver assumes that the banker picks n at random. This banker does not follow the formula, and can hold any play to 50%.</source>
        <translation>Solver menganggap banker memilih n secara acak. Banker ini tidak mengikuti rumus, dan bisa menahan peluang strategi apa pun pada 50%.</translation>
    </message>
    <message>
        <source>The experiment cannot be repeated, because the paper&apos;s nine games in each mode were played by a person and not recorded. Here tpk is the contestant, and the mean depends on when the contestant accepts. A search did find games that give all 18 printed values, and the tests replay them.</source>
        <translation>Eksperimennya tidak dapat diulang, karena sembilan permainan tiap modus dalam makalah dimainkan manusia dan tidak dicatat. Di sini kontestannya tpk, dan rata-ratanya bergantung pada kapan kontestan menerima. Pencarian berhasil menemukan permainan yang memberi ke-18 nilai tercetak, dan pengujian memutarnya ulang.</translation>
    </message>
    <message>
        <source>w_B is the banker&apos;s share of the grid, not a win rate. Removing zeros from the amounts changes no probability, so the paper&apos;s gap between the two modes is due to chance.</source>
        <translation>w_B adalah porsi banker dalam tabel, bukan tingkat kemenangan. Menghapus nol dari jumlah uang tidak mengubah peluang, jadi selisih kedua modus dalam makalah hanya kebetulan.</translation>
    </message>
    <message>
        <source>for this contestant, keeping the box is worth as much as a sure %1.</source>
        <translation>bagi kontestan ini, menyimpan kotak setara dengan %1 yang pasti.</translation>
    </message>
    <message>
        <source>the offer is capped, so that accepting wins no more than half the time.</source>
        <translation>tawaran dibatasi, agar peluang menang dengan menerima tidak lebih dari separuh.</translation>
    </message>
    <message>
        <source>Duplicate rows not shown: %1.</source>
        <translation>Baris duplikat yang tidak ditampilkan: %1.</translation>
    </message>
    <message>
        <source>%1 has no hidden roles, so it cannot have a &quot;beliefs&quot; trace.</source>
        <translation>%1 tidak memiliki peran tersembunyi, jadi tidak bisa memiliki jejak &quot;beliefs&quot;.</translation>
    </message>
    <message>
        <source>  score the guesses</source>
        <translation>  beri skor tiap tebakan</translation>
    </message>
    <message>
        <source>Row 1 is the best of all %1 assignments of roles.</source>
        <translation>Baris 1 terbaik dari semua %1 susunan.</translation>
    </message>
    <message>
        <source>The best of all %1 assignments of roles scores %2, but the search has not found it yet.</source>
        <translation>Yang terbaik dari seluruh %1 susunan peran mendapat skor %2, tetapi pencarian belum menemukannya.</translation>
    </message>
    <message>
        <source>Only one assignment of roles is still possible.</source>
        <translation>Hanya satu susunan peran yang masih mungkin.</translation>
    </message>
    <message>
        <source>All %1 assignments of roles still have the same fitness. The rows are only a sample, so any difference in belief is due to chance.</source>
        <translation>Seluruh %1 susunan peran masih memiliki fitness yang sama. Baris-baris ini hanya sampel, jadi perbedaan dugaan hanyalah kebetulan.</translation>
    </message>
    <message>
        <source>All %1 assignments of roles still have the same fitness.</source>
        <translation>Seluruh %1 susunan peran masih memiliki fitness yang sama.</translation>
    </message>
    <message>
        <source>There is no new evidence.</source>
        <translation>Tidak ada bukti baru.</translation>
    </message>
    <message>
        <source>No player is worth attacking at the moment.</source>
        <translation>Saat ini tidak ada pemain yang layak diserang.</translation>
    </message>
    <message>
        <source>Every possible move is a candidate, whether it is legal or not. There are %1. The agent tries its rules on them in order.</source>
        <translation>Setiap kemungkinan langkah adalah kandidat, baik sah maupun tidak. Jumlahnya %1. Agen mencoba aturannya secara berurutan.</translation>
    </message>
    <message>
        <source>This rule looks only at %1. Candidates selected: %2.</source>
        <translation>Aturan ini hanya melihat %1. Kandidat yang terseleksi: %2.</translation>
    </message>
    <message>
        <source>A candidate is feasible if %1. Feasible candidates: %2 of %3.</source>
        <translation>Kandidat layak jika %1. Kandidat yang layak: %2 dari %3.</translation>
    </message>
    <message>
        <source>Each remaining candidate is scored by %1. A higher score is better.</source>
        <translation>Tiap kandidat yang tersisa dinilai menurut %1. Makin tinggi skornya, makin baik.</translation>
    </message>
    <message>
        <source>Rule %1 selects %2, but the move is not feasible: it %3.</source>
        <translation>Aturan %1 menyeleksi %2, tetapi langkah itu tidak layak: %3.</translation>
    </message>
    <message>
        <source>The score is %1. %2 is chosen because it scores %3, and no candidate scores more.</source>
        <translation>Skornya adalah %1. %2 dipilih karena skornya %3, dan tidak ada kandidat yang lebih tinggi.</translation>
    </message>
    <message>
        <source>The score is %1. Both %2 and %4 score %3, and a tie goes to the earlier candidate.</source>
        <translation>Skornya adalah %1. %2 dan %4 sama-sama mendapat %3, dan jika sama, kandidat yang lebih awal dipilih.</translation>
    </message>
    <message>
        <source>The score is %1. %2 scores %3, which is %5 less than %4.</source>
        <translation>Skornya adalah %1. %2 mendapat %3, yaitu %5 lebih rendah daripada %4.</translation>
    </message>
    <message>
        <source>What the paper calls the objective, a textbook calls feasibility. What the paper calls feasibility, a textbook calls selection.</source>
        <translation>Fungsi obyektif dalam makalah disebut kelayakan dalam buku teks. Fungsi kelayakan dalam makalah disebut seleksi dalam buku teks.</translation>
    </message>
    <message>
        <source>C = all candidate moves</source>
        <translation>C = semua langkah kandidat</translation>
    </message>
    <message>
        <source>  S = moves in C that the rule selects</source>
        <translation>  S = anggota C yang lolos seleksi</translation>
    </message>
    <message>
        <source>  F = moves in S that are feasible</source>
        <translation>  F = anggota S yang layak</translation>
    </message>
    <message>
        <source>  score each move in F</source>
        <translation>  beri skor tiap anggota F</translation>
    </message>
    <message>
        <source>the moves that the program prefers</source>
        <translation>langkah yang diutamakan program</translation>
    </message>
    <message>
        <source>This candidate must have the fate &quot;chosen&quot; in the verdicts of the rule that fired.</source>
        <translation>Kandidat ini harus memiliki fate &quot;chosen&quot; dalam verdicts milik aturan yang berlaku.</translation>
    </message>
    <message>
        <source>The traces first differ at %1: the agent has %2, and the reference has %3.</source>
        <translation>Kedua jejak mulai berbeda di %1: milik agen berisi %2, sedangkan milik acuan berisi %3.</translation>
    </message>
    <message>
        <source>The search depth differs</source>
        <translation>Kedalaman pencarian berbeda</translation>
    </message>
    <message>
        <source>The evaluation differs</source>
        <translation>Evaluasinya berbeda</translation>
    </message>
    <message>
        <source>The moves or their order differ</source>
        <translation>Langkah atau urutannya berbeda</translation>
    </message>
    <message>
        <source>The traces first differ on the move %1.</source>
        <translation>Kedua jejak mulai berbeda pada langkah %1.</translation>
    </message>
    <message>
        <source>If the offer is accepted</source>
        <translation>Jika tawaran diterima</translation>
    </message>
    <message>
        <source>The held box is equally likely to contain any row&apos;s value. If the offer is rejected, the banker wins (B) when the value is below the offer, and the contestant wins (K) when it is above. Equal amounts are a draw (S).</source>
        <translation>Kotak yang dipegang berpeluang sama untuk berisi nilai di baris mana pun. Jika tawaran ditolak, banker menang (B) bila nilainya di bawah tawaran, dan kontestan menang (K) bila di atasnya. Jumlah yang sama berarti seri (S).</translation>
    </message>
    <message>
        <source>The banker&apos;s chance of winning is the share of B cells: %1. For a rejected offer, the standard for a good banker is more than %2.</source>
        <translation>Peluang kemenangan banker adalah porsi sel B: %1. Untuk tawaran yang ditolak, standar banker yang baik adalah di atas %2.</translation>
    </message>
    <message>
        <source>Accepting swaps B and K, because a low value in the box is now good for the contestant: %1. For an accepted offer, the standard is %2.</source>
        <translation>Menerima tawaran menukar B dan K, karena isi kotak yang rendah kini menguntungkan kontestan: %1. Untuk tawaran yang diterima, standarnya %2.</translation>
    </message>
    <message>
        <source>Once the offer is known, only its column matters. If the offer is accepted, %1, and the contestant&apos;s chance is %2.</source>
        <translation>Setelah tawaran diketahui, hanya kolomnya yang penting. Jika tawaran diterima, %1, dan peluang kontestan %2.</translation>
    </message>
    <message>
        <source>“Rejected” assumes that the game ends here, although more offers would follow.</source>
        <translation>“Ditolak” mengandaikan permainan berakhir di sini, padahal masih ada tawaran berikutnya.</translation>
    </message>
    <message>
        <source>This is the last offer, so the TPK picks the answer that is more likely to win.</source>
        <translation>Ini tawaran terakhir, jadi TPK memilih jawaban yang peluang menangnya lebih besar.</translation>
    </message>
    <message>
        <source>The TPK says accept, because the chance of winning is then above %1.</source>
        <translation>TPK menyarankan terima, karena peluang menangnya di atas %1.</translation>
    </message>
    <message>
        <source>The TPK says reject, because the chance of winning by accepting is not above %1.</source>
        <translation>TPK menyarankan tolak, karena peluang menang dengan menerima tidak melebihi %1.</translation>
    </message>
    <message>
        <source>No offer follows, so this advice is exact.</source>
        <translation>Tidak ada tawaran lagi, jadi saran ini eksak.</translation>
    </message>
    <message>
        <source>But the TPK sees only this offer, which wins %1 of the time. Waiting for the later offers wins %2.</source>
        <translation>Namun TPK hanya melihat tawaran ini, yang peluang menangnya %1. Menunggu tawaran berikutnya memberi peluang %2.</translation>
    </message>
    <message>
        <source>But the TPK&apos;s threshold is fixed. This offer wins %1 of the time, and waiting for the later offers wins only %2.</source>
        <translation>Namun ambang TPK tetap. Tawaran ini memberi peluang menang %1, sedangkan menunggu tawaran berikutnya hanya %2.</translation>
    </message>
    <message>
        <source>for each cell: B if value &lt; offer</source>
        <translation>tiap sel: B jika nilai &lt; tawaran</translation>
    </message>
    <message>
        <source>This row does not match its value and the offers. It should be %1.</source>
        <translation>Baris ini tidak cocok dengan nilainya dan tawarannya. Seharusnya %1.</translation>
    </message>
    <message>
        <source>Every closed box is equally likely to hold each value, so the grid prefers none of them.</source>
        <translation>Tiap kotak tertutup berpeluang sama untuk berisi tiap nilai, jadi TPK tidak mengutamakan kotak mana pun.</translation>
    </message>
    <message>
        <source>They recorded no traces of the same kind, so only their moves can be compared.</source>
        <translation>Keduanya tidak merekam jejak yang sejenis, jadi hanya langkahnya yang dapat dibandingkan.</translation>
    </message>
    <message>
        <source>The program plays %1.</source>
        <translation>Program memainkan %1.</translation>
    </message>
    <message>
        <source>Only a tree can be written as DOT, and this is a &quot;%1&quot; trace. Choose another format, such as CSV.</source>
        <translation>Hanya pohon yang dapat ditulis sebagai DOT, sedangkan ini jejak &quot;%1&quot;. Pilih format lain, misalnya CSV.</translation>
    </message>
    <message>
        <source>%1 has not tried %2 here yet, so the search adds a node for that move.</source>
        <translation>%1 belum mencoba %2 di sini, jadi pencarian menambahkan node untuk langkah itu.</translation>
    </message>
    <message>
        <source>From that node, everyone plays at random. Moves until the game ends: %1. %2 scores %3.</source>
        <translation>Dari node itu, semua pemain bermain acak. Langkah sampai permainan berakhir: %1. Skor %2 adalah %3.</translation>
    </message>
    <message>
        <source>Each node on the path gains one visit. Its mean is updated with the result of the player who made that move.</source>
        <translation>Tiap node di jalur itu bertambah satu kunjungan. Rata-ratanya diperbarui dengan hasil pemain yang membuat langkah itu.</translation>
    </message>
    <message>
        <source>The hidden cards are dealt at random, which gives sampled deal %1 (a determinization).</source>
        <translation>Kartu tersembunyi dibagikan secara acak, menghasilkan sampel pembagian %1 (determinisasi).</translation>
    </message>
    <message>
        <source>Every move has been tried, so the search follows the highest mean plus a bonus for rarely visited moves (UCB1): %1.</source>
        <translation>Semua langkah sudah dicoba, jadi pencarian mengikuti rata-rata tertinggi ditambah bonus untuk langkah yang jarang dikunjungi (UCB1): %1.</translation>
    </message>
    <message>
        <source>%1 leads, with a mean of %2.</source>
        <translation>%1 memimpin, dengan rata-rata %2.</translation>
    </message>
    <message>
        <source>The search visits promising moves most often, so their confidence intervals narrow first.</source>
        <translation>Pencarian paling sering mengunjungi langkah yang menjanjikan, jadi interval kepercayaannya menyempit lebih dahulu.</translation>
    </message>
    <message>
        <source>Moves not yet dropped: %1 of %2. All are played out on the same sampled deals, so the luck of the deal cancels out.</source>
        <translation>Langkah yang belum gugur: %1 dari %2. Semuanya disimulasikan pada sampel pembagian yang sama, jadi faktor keberuntungan saling meniadakan.</translation>
    </message>
    <message>
        <source>That is clearly below %1, which scored %2.</source>
        <translation>Itu jelas di bawah %1, yang mendapat %2.</translation>
    </message>
    <message>
        <source>That is above %1, which scored %2.</source>
        <translation>Itu di atas %1, yang mendapat %2.</translation>
    </message>
    <message>
        <source>  sample more deals</source>
        <translation>  tambah sampel pembagian</translation>
    </message>
    <message>
        <source>  play out each move on each deal</source>
        <translation>  simulasikan tiap langkah</translation>
    </message>
    <message>
        <source>  drop the moves that fall behind</source>
        <translation>  gugurkan langkah yang tertinggal</translation>
    </message>
    <message>
        <source>  select: follow the highest UCB1</source>
        <translation>  seleksi: ikuti UCB1 tertinggi</translation>
    </message>
    <message>
        <source>These are the program&apos;s own scores, with the best first.</source>
        <translation>Ini skor dari program itu sendiri, diurutkan dari yang terbaik.</translation>
    </message>
    <message>
        <source>The last step must have the phase &quot;result&quot;.</source>
        <translation>Tahap terakhir harus memiliki phase &quot;result&quot;.</translation>
    </message>
    <message>
        <source>That move was not played out. Either it is equivalent to a move that was, or the agent ruled it out beforehand.</source>
        <translation>Langkah itu tidak disimulasikan. Langkah itu setara dengan langkah lain yang disimulasikan, atau sudah disingkirkan agen sebelumnya.</translation>
    </message>
    <message>
        <source>The best fitness was %1 at both the start and the end.</source>
        <translation>Fitness terbaik sama-sama %1 di awal dan di akhir.</translation>
    </message>
    <message>
        <source>The population is kept from the previous turn, and is scored again to take in the new evidence.</source>
        <translation>Populasi dipertahankan dari giliran sebelumnya, lalu dinilai ulang dengan memperhitungkan bukti baru.</translation>
    </message>
    <message>
        <source>A copy of an earlier row adds nothing, so it is mutated until it is unique, if that is possible. The changed genes are outlined.</source>
        <translation>Salinan baris sebelumnya tidak menambah apa pun, jadi dimutasi sampai unik, bila memungkinkan. Gen yang berubah diberi garis tepi.</translation>
    </message>
    <message>
        <source>A slice of the roulette wheel cannot be negative, so every fitness is raised until the lowest is 1. The running total marks where each slice ends.</source>
        <translation>Bagian roda rolet tidak boleh negatif, jadi semua fitness dinaikkan sampai yang terendah menjadi 1. Total kumulatif menandai akhir tiap bagian.</translation>
    </message>
    <message>
        <source>The least fit chromosome gets a slice of the wheel of size 1, the next gets 2, and so on. The running total marks where each slice ends.</source>
        <translation>Kromosom dengan fitness terendah mendapat bagian roda sebesar 1, berikutnya 2, dan seterusnya. Total kumulatif menandai akhir tiap bagian.</translation>
    </message>
    <message>
        <source>Each chromosome gets a slice of the roulette wheel as large as its fitness. The running total marks where each slice ends.</source>
        <translation>Tiap kromosom mendapat bagian roda rolet sebesar fitness-nya. Total kumulatif menandai akhir tiap bagian.</translation>
    </message>
    <message>
        <source>The previous generation&apos;s fittest chromosome (★) replaces the weakest child, so the best fitness cannot fall. It is now %2.</source>
        <translation>Kromosom terbaik generasi sebelumnya (★) menggantikan anak terlemah, jadi fitness terbaik tidak bisa turun. Kini nilainya %2.</translation>
    </message>
    <message>
        <source>The previous generation&apos;s %1 fittest chromosomes (★) replace the weakest children, so the best fitness cannot fall. It is now %2.</source>
        <translation>%1 kromosom terbaik generasi sebelumnya (★) menggantikan anak-anak terlemah, jadi fitness terbaik tidak bisa turun. Kini nilainya %2.</translation>
    </message>
    <message>
        <source>For each row, %1 chromosomes are drawn at random, and the fittest of them becomes a parent. A chromosome can win several times.</source>
        <translation>Untuk tiap baris, %1 kromosom diambil secara acak, dan yang terbaik menjadi induk. Satu kromosom bisa menang berkali-kali.</translation>
    </message>
    <message>
        <source>The wheel is spun once for each row. The parent is the first chromosome whose running total reaches the number spun. A chromosome can be picked several times.</source>
        <translation>Roda diputar sekali untuk tiap baris. Induknya adalah kromosom pertama yang total kumulatifnya mencapai angka hasil putaran. Satu kromosom bisa terpilih berkali-kali.</translation>
    </message>
    <message>
        <source>Neighbouring rows form pairs, and %1 of the %2 pairs exchange %3. Genes from the second parent are underlined.</source>
        <translation>Baris yang bersebelahan dipasangkan, dan %1 dari %2 pasangan bertukar %3. Gen dari induk kedua digarisbawahi.</translation>
    </message>
    <message>
        <source>Mutated genes: %1.</source>
        <translation>Gen yang bermutasi: %1.</translation>
    </message>
    <message>
        <source>Each gene gets a new random value with a probability of %1. The mutated genes are outlined: %2 this time.</source>
        <translation>Tiap gen mendapat nilai acak baru dengan peluang %1. Gen yang bermutasi diberi garis tepi: kali ini ada %2.</translation>
    </message>
    <message>
        <source>Fitness is the sum of these terms.</source>
        <translation>Fitness adalah jumlah dari komponen berikut.</translation>
    </message>
    <message>
        <source>The best possible fitness is %1.</source>
        <translation>Fitness terbaik yang mungkin adalah %1.</translation>
    </message>
    <message>
        <source>Row %1 is the fittest, with a fitness of %2.</source>
        <translation>Baris %1 adalah yang terbaik, dengan fitness %2.</translation>
    </message>
    <message>
        <source>It contains %1.</source>
        <translation>Isinya %1.</translation>
    </message>
    <message>
        <source>This chromosome was made at random.</source>
        <translation>Kromosom ini dibuat secara acak.</translation>
    </message>
    <message>
        <source>This chromosome was kept from the previous turn.</source>
        <translation>Kromosom ini dipertahankan dari giliran sebelumnya.</translation>
    </message>
    <message>
        <source>This chromosome is unchanged.</source>
        <translation>Kromosom ini tidak berubah.</translation>
    </message>
    <message>
        <source>This chromosome was a copy of another, so it was mutated.</source>
        <translation>Kromosom ini sama dengan kromosom lain, jadi dimutasi.</translation>
    </message>
    <message>
        <source>This chromosome&apos;s slice of the wheel has size %1.</source>
        <translation>Bagian roda kromosom ini sebesar %1.</translation>
    </message>
    <message>
        <source>The wheel stopped at %1, in the slice of row %2.</source>
        <translation>Roda berhenti di %1, pada bagian milik baris %2.</translation>
    </message>
    <message>
        <source>This chromosome was not crossed, so it is a copy of its parent.</source>
        <translation>Kromosom ini tidak disilangkan, jadi merupakan salinan induknya.</translation>
    </message>
    <message>
        <source>This chromosome is a child of rows %1 and %2, with %3 genes from row %2.</source>
        <translation>Kromosom ini adalah anak baris %1 dan %2, dengan %3 gen dari baris %2.</translation>
    </message>
    <message>
        <source>This chromosome is an elite: an unchanged copy of row %1 of the previous generation.</source>
        <translation>Kromosom ini adalah elit: salinan utuh baris %1 dari generasi sebelumnya.</translation>
    </message>
    <message>
        <source>This chromosome was bred in this generation.</source>
        <translation>Kromosom ini dihasilkan pada generasi ini.</translation>
    </message>
    <message>
        <source>%1 mutated</source>
        <translation>%1 mutasi</translation>
    </message>
    <message>
        <source>The fittest chromosome contains that move too.</source>
        <translation>Kromosom terbaik juga memuat langkah itu.</translation>
    </message>
    <message>
        <source>None of the chromosomes that were scored contained that move.</source>
        <translation>Tidak satu pun kromosom yang dinilai memuat langkah itu.</translation>
    </message>
    <message>
        <source>The winner is no fitter, but the agent always plays from the first of the fittest rows in the final generation.</source>
        <translation>Pemenangnya tidak lebih baik, tetapi agen selalu memakai baris pertama di antara yang terbaik pada generasi terakhir.</translation>
    </message>
    <message>
        <source>  select parents, favouring the fit</source>
        <translation>  pilih induk menurut fitness</translation>
    </message>
    <message>
        <source>  cross some pairs, at random</source>
        <translation>  silangkan sebagian pasangan</translation>
    </message>
    <message>
        <source>  mutate some genes, at random</source>
        <translation>  mutasikan sebagian gen</translation>
    </message>
    <message>
        <source>weight each guess by its fitness</source>
        <translation>bobot tebakan menurut fitness</translation>
    </message>
    <message>
        <source>play the fittest one&apos;s move</source>
        <translation>mainkan langkah kromosom terbaik</translation>
    </message>
    <message>
        <source>This gene is not listed in &quot;alleles&quot;. Add an entry for it there.</source>
        <translation>Gen ini tidak tercantum dalam &quot;alleles&quot;. Tambahkan entrinya di sana.</translation>
    </message>
    <message>
        <source>A row of the first step cannot have a parent.</source>
        <translation>Baris pada tahap pertama tidak boleh memiliki induk.</translation>
    </message>
    <message>
        <source>This step is out of order. Generation 0 must have only the step &quot;start&quot;. Each later generation must go through its stages in order, and cannot end with &quot;crossover&quot; or &quot;mutation&quot;.</source>
        <translation>Urutan tahap ini salah. Generasi 0 hanya boleh berisi tahap &quot;start&quot;. Tiap generasi berikutnya harus melalui tahapnya secara berurutan, dan tidak boleh berakhir dengan &quot;crossover&quot; atau &quot;mutation&quot;.</translation>
    </message>
    <message>
        <source>The last step must give each row&apos;s fitness, so it cannot be &quot;crossover&quot; or &quot;mutation&quot;.</source>
        <translation>Tahap terakhir harus memuat fitness tiap baris, jadi tidak boleh berupa &quot;crossover&quot; atau &quot;mutation&quot;.</translation>
    </message>
    <message>
        <source>The traces first differ in row %1 of %2.</source>
        <translation>Kedua jejak mulai berbeda di baris %1 pada %2.</translation>
    </message>
    <message>
        <source>The traces agree where they overlap, but one run has more steps or a larger population.</source>
        <translation>Bagian yang ada di kedua jejak sama, tetapi salah satunya memiliki lebih banyak tahap atau populasi yang lebih besar.</translation>
    </message>
    <message>
        <source>Expected a number from 0 to 1, but found %1.</source>
        <translation>Seharusnya bilangan dari 0 sampai 1, tetapi yang ada %1.</translation>
    </message>
    <message>
        <source>There is no such step. This trace has steps 1 to %1.</source>
        <translation>Tahap itu tidak ada. Jejak ini memiliki tahap 1 sampai %1.</translation>
    </message>
    <message>
        <source>The agent treats this as a MAX node, but %1 is to move, and wants the lowest value.</source>
        <translation>Agen menganggap ini node MAX, padahal sekarang giliran %1, yang menginginkan nilai terendah.</translation>
    </message>
    <message>
        <source>The agent treats this as a MIN node, but %1 is to move, and wants the highest value.</source>
        <translation>Agen menganggap ini node MIN, padahal sekarang giliran %1, yang menginginkan nilai tertinggi.</translation>
    </message>
    <message>
        <source>The agent tries %1 where the reference tries %2. A different move order is not a bug, but it changes the cuts from here on.</source>
        <translation>Agen mencoba %1, sedangkan acuan mencoba %2. Urutan langkah yang berbeda bukan kesalahan, tetapi mengubah pemangkasan selanjutnya.</translation>
    </message>
    <message>
        <source>The agent tries a move that the reference does not have.</source>
        <translation>Agen mencoba langkah yang tidak dimiliki acuan.</translation>
    </message>
    <message>
        <source>The agent cuts here, but the reference&apos;s settings make it keep searching.</source>
        <translation>Agen memangkas di sini, sedangkan acuan diatur untuk terus mencari.</translation>
    </message>
    <message>
        <source>The children have the same values, but the agent returns %1 where the reference returns %2.</source>
        <translation>Nilai anak-anaknya sama, tetapi agen mengembalikan %1 sedangkan acuan %2.</translation>
    </message>
    <message>
        <source>The agent scores this leaf %1, and the reference scores it %2. The reference&apos;s score is %3.</source>
        <translation>Agen menilai daun ini %1, sedangkan acuan %2. Skor acuan adalah %3.</translation>
    </message>
    <message>
        <source>The two agents sampled different hidden cards, so they searched different positions. Compare them with open hands.</source>
        <translation>Kedua agen mengambil sampel kartu tersembunyi yang berbeda, jadi posisi yang ditelusuri pun berbeda. Bandingkan dengan tangan terbuka.</translation>
    </message>
    <message>
        <source>The search has not reached %1 yet.</source>
        <translation>Pencarian belum sampai ke %1.</translation>
    </message>
    <message>
        <source>Each node&apos;s value is %1.</source>
        <translation>Nilai tiap node adalah %1.</translation>
    </message>
    <message>
        <source>An earlier move already guarantees %1 at least %2 (α).</source>
        <translation>Langkah sebelumnya sudah menjamin %1 mendapat paling sedikit %2 (α).</translation>
    </message>
    <message>
        <source>That is %1&apos;s best move here so far.</source>
        <translation>Itu langkah terbaik %1 di sini sejauh ini.</translation>
    </message>
    <message>
        <source>Cuts deeper in this branch showed that the move could not beat %1.</source>
        <translation>Pemangkasan yang lebih dalam di cabang ini menunjukkan bahwa langkah itu tidak bisa mengungguli %1.</translation>
    </message>
    <message>
        <source>This move may tie with the best move or be worse. Only an exact search can tell.</source>
        <translation>Langkah ini mungkin setara dengan langkah terbaik atau lebih buruk. Hanya pencarian eksak yang bisa memastikannya.</translation>
    </message>
    <message>
        <source>%1&apos;s best reply is %2.</source>
        <translation>Balasan terbaik %1 adalah %2.</translation>
    </message>
    <message>
        <source>The exact search visited %1 nodes.</source>
        <translation>Pencarian eksak menelusuri %1 node.</translation>
    </message>
    <message>
        <source>The first node is the root, so it must be a max or min node with no parent.</source>
        <translation>Node pertama adalah akar, jadi harus berupa node max atau min tanpa induk.</translation>
    </message>
    <message>
        <source>A tree may be at most %1 levels deep.</source>
        <translation>Kedalaman pohon paling banyak %1 tingkat.</translation>
    </message>
    <message>
        <source>List the nodes in the order in which the search visited them.</source>
        <translation>Susun node sesuai urutan kunjungan pencarian.</translation>
    </message>
    <message>
        <source>This parent is a leaf, a pruned node or a frontier node, so it cannot have children.</source>
        <translation>Induk ini adalah daun, node yang dipangkas, atau node frontier, jadi tidak boleh memiliki anak.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Sampel</translation>
    </message>
    <message>
        <source>How many sampled deals (determinizations) to search when the other hand is hidden.</source>
        <translation>Banyaknya sampel pembagian (determinisasi) yang ditelusuri saat tangan lawan tersembunyi.</translation>
    </message>
    <message>
        <source>Each move is followed by perfect play to the end of the game. Its score is how many more cards the player then has than the opponent.</source>
        <translation>Tiap langkah dilanjutkan dengan permainan sempurna sampai akhir. Skornya adalah selisih kartu pemain terhadap lawannya saat itu.</translation>
    </message>
    <message>
        <source>Among equally good moves, the expert picks the one after which most replies are mistakes.</source>
        <translation>Di antara langkah yang sama baik, ahli memilih yang balasannya paling banyak keliru.</translation>
    </message>
    <message>
        <source>Each playout samples the hidden hand at random, and then both sides play perfectly.</source>
        <translation>Tiap simulasi mengambil sampel acak untuk tangan tersembunyi, lalu kedua pihak bermain sempurna.</translation>
    </message>
    <message>
        <source>With perfect play, the game now ends in %1, instead of %2.</source>
        <translation>Dengan permainan sempurna, hasilnya kini %1, bukan %2.</translation>
    </message>
    <message>
        <source>Plays perfectly with open hands. Among the best moves, it picks the one that is hardest to answer.</source>
        <translation>Bermain sempurna dengan tangan terbuka. Di antara langkah terbaik, memilih yang paling sulit dibalas.</translation>
    </message>
    <message>
        <source>The bot looks only at this move, and ignores the opponent&apos;s reply.</source>
        <translation>Bot hanya melihat langkah ini, dan mengabaikan balasan lawan.</translation>
    </message>
    <message>
        <source>The experiment cannot be repeated, because the paper&apos;s opponent was a person. Here the opponent is alphabeta:depth=2, and open hands are dealt at random from our own cards.</source>
        <translation>Eksperimennya tidak dapat diulang, karena lawan dalam makalah adalah manusia. Di sini lawannya alphabeta:depth=2, dan tangan terbuka dibagikan acak dari kartu kami sendiri.</translation>
    </message>
    <message>
        <source>Each score in the paper comes from 20 games, so it is uncertain by about 15 to 20 percentage points.</source>
        <translation>Tiap skor dalam makalah berasal dari 20 permainan, jadi ketidakpastiannya sekitar 15 sampai 20 poin persentase.</translation>
    </message>
    <message>
        <source>Plays %1: it is best in %2 of %3 sampled deals.</source>
        <translation>Memainkan %1: terbaik pada %2 dari %3 sampel pembagian.</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>Sampel %1</translation>
    </message>
    <message>
        <source>The other hand is hidden, so each search uses one sampled deal and votes for its best move. A tie goes to the earlier sample.</source>
        <translation>Tangan lawan tersembunyi, jadi tiap pencarian memakai satu sampel pembagian dan memberi suara pada langkah terbaiknya. Jika seri, sampel yang lebih awal menang.</translation>
    </message>
    <message>
        <source>First found in sample %1</source>
        <translation>Pertama ditemukan pada sampel %1</translation>
    </message>
    <message>
        <source>Each move is followed by perfect play in a few sampled deals. Its score is the mean lead in cards at the end.</source>
        <translation>Tiap langkah dilanjutkan dengan permainan sempurna pada beberapa sampel pembagian. Skornya adalah rata-rata selisih kartu di akhir.</translation>
    </message>
    <message>
        <source>Searches every move to the end of the game. With open hands, it plays perfectly.</source>
        <translation>Menelusuri setiap langkah sampai akhir permainan. Dengan tangan terbuka, permainannya sempurna.</translation>
    </message>
    <message>
        <source>no threat</source>
        <translation>aman</translation>
    </message>
    <message>
        <source>No action so far gives any evidence about the roles.</source>
        <translation>Belum ada tindakan yang memberi bukti tentang peran.</translation>
    </message>
    <message>
        <source>Each row guesses every player&apos;s role. A player&apos;s action adds fitness to the rows whose guess fits that action, and a fitter row gets a larger share. The belief in a role is the sum of the shares of the rows that guess it. Below each belief is the exact value, from all possible assignments. A true role is outlined once you may know it. Click a player to chart their role.</source>
        <translation>Tiap baris menebak peran semua pemain. Tindakan seorang pemain menambah fitness baris yang tebakannya cocok dengan tindakan itu, dan baris dengan fitness lebih tinggi mendapat porsi lebih besar. Dugaan atas suatu peran adalah jumlah porsi baris yang menebak peran itu. Di bawah tiap dugaan tertera nilai eksaknya, dari semua susunan yang mungkin. Peran sebenarnya diberi garis tepi begitu Anda boleh mengetahuinya. Klik seorang pemain untuk melihat grafik perannya.</translation>
    </message>
    <message>
        <source>Show evolution</source>
        <translation>Lihat evolusi</translation>
    </message>
    <message>
        <source>not selected</source>
        <translation>tak terseleksi</translation>
    </message>
    <message>
        <source>Sampled deal %1</source>
        <translation>Sampel %1</translation>
    </message>
    <message>
        <source>Go to its origin</source>
        <translation>Ke asal-usulnya</translation>
    </message>
    <message>
        <source>%1 is sure of at least this</source>
        <translation>%1 pasti dapat minimal ini</translation>
    </message>
    <message>
        <source>A level with too many nodes to draw is shown as a band: grey for searched nodes, and pink for pruned ones. Use the mouse wheel to zoom in, and drag to move.</source>
        <translation>Tingkat yang node-nya terlalu banyak digambar sebagai pita: abu-abu untuk node yang ditelusuri, dan merah muda untuk yang dipangkas. Gunakan roda tetikus untuk memperbesar, dan seret untuk menggeser.</translation>
    </message>
    <message>
        <source>In this mode, you cannot get hints or advice until the game ends.</source>
        <translation>Dalam modus ini, Anda tidak dapat meminta petunjuk atau saran sebelum permainan selesai.</translation>
    </message>
    <message>
        <source>In Play mode, the other players&apos; cards and roles stay hidden until the game ends. Switch to Inspect to see them.</source>
        <translation>Dalam modus Main, kartu dan peran pemain lain tetap tersembunyi sampai permainan selesai. Beralihlah ke Amati untuk melihatnya.</translation>
    </message>
    <message>
        <source>This will become a practice game, so it will not count in your results. If you wait until the game ends, you can get the same advice and the game will still count.</source>
        <translation>Permainan ini akan menjadi permainan latihan, jadi tidak dihitung dalam hasil Anda. Jika Anda menunggu sampai permainan selesai, Anda bisa mendapat saran yang sama dan permainan tetap dihitung.</translation>
    </message>
    <message>
        <source>The bots&apos; thinking would reveal their cards, so you can see it when this deal ends.</source>
        <translation>Pemikiran bot membuka kartu mereka, jadi tampil setelah babak ini.</translation>
    </message>
    <message>
        <source>This is a trial run. In the game, %1 chose %2.</source>
        <translation>Ini hanya percobaan. Dalam permainan, %1 memilih %2.</translation>
    </message>
    <message>
        <source>This time the program chose %1, so it uses unseeded randomness, keeps state between moves, or has been edited.</source>
        <translation>Kali ini program memilih %1. Artinya, program memakai bilangan acak tanpa seed, menyimpan keadaan antarlangkah, atau telah diubah.</translation>
    </message>
    <message>
        <source>This agent has changed since it chose %1, so this is not the original run.</source>
        <translation>Agen ini telah berubah sejak memilih %1, jadi ini bukan eksekusi aslinya.</translation>
    </message>
    <message>
        <source>On the latest move, %1 had no choice.</source>
        <translation>Pada langkah terakhir, %1 tidak punya pilihan.</translation>
    </message>
    <message>
        <source>There is no figure to export yet.</source>
        <translation>Belum ada gambar untuk diekspor.</translation>
    </message>
    <message>
        <source>Press the arrow keys to step, or Ctrl+R to reveal everything.</source>
        <translation>Tekan tombol panah untuk maju setahap, atau Ctrl+R untuk membuka semuanya.</translation>
    </message>
    <message>
        <source>The bot&apos;s move: %1.</source>
        <translation>Langkah bot: %1.</translation>
    </message>
    <message>
        <source>Searching: %1 positions so far.</source>
        <translation>Mencari: sudah %1 posisi.</translation>
    </message>
    <message>
        <source>This player has no decision to explain right now.</source>
        <translation>Saat ini tidak ada keputusan pemain ini yang perlu dijelaskan.</translation>
    </message>
    <message>
        <source>After each of your moves, this panel shows how a bot would have played your cards. You can see the bots&apos; own thinking when this deal ends.</source>
        <translation>Setelah tiap langkah Anda, panel ini menunjukkan cara bot memainkan kartu Anda. Pemikiran para bot sendiri dapat Anda lihat setelah babak ini selesai.</translation>
    </message>
    <message>
        <source>There is no bot in this game. Ask for a hint to see the AI&apos;s thinking here.</source>
        <translation>Tidak ada bot dalam permainan ini. Minta petunjuk untuk melihat pemikiran AI di sini.</translation>
    </message>
    <message>
        <source>You will see the bots&apos; hidden cards and roles. This will become a practice game, so it will not count in your results.</source>
        <translation>Anda akan melihat kartu dan peran tersembunyi para bot. Permainan ini akan menjadi permainan latihan, jadi tidak dihitung dalam hasil Anda.</translation>
    </message>
    <message>
        <source>This is the position before the move.</source>
        <translation>Ini posisi sebelum langkah itu.</translation>
    </message>
    <message>
        <source>The hidden cards shown here are only a guess.</source>
        <translation>Kartu tersembunyi yang tampil di sini hanya dugaan.</translation>
    </message>
    <message>
        <source>The game is waiting for %1.</source>
        <translation>Permainan sedang menunggu %1.</translation>
    </message>
    <message>
        <source>To play, choose your own seat in the “View as” list.</source>
        <translation>Untuk bermain, pilih kursi Anda sendiri di daftar “Lihat”.</translation>
    </message>
    <message>
        <source>If you play differently, the old moves stay on the timeline.</source>
        <translation>Jika langkah Anda berbeda, langkah lama tetap ada di linimasa.</translation>
    </message>
    <message>
        <source>The bots are finishing the game…</source>
        <translation>Para bot sedang menyelesaikan permainan…</translation>
    </message>
    <message>
        <source>Paused. It is %1&apos;s turn.</source>
        <translation>Dijeda. Sekarang giliran %1.</translation>
    </message>
    <message>
        <source>Your only legal move is played for you: %1.</source>
        <translation>Satu-satunya langkah sah Anda dimainkan otomatis: %1.</translation>
    </message>
    <message>
        <source>%1 has only one legal move, so it is played automatically.</source>
        <translation>%1 hanya punya satu langkah sah, jadi langkah itu dimainkan otomatis.</translation>
    </message>
    <message>
        <source>%1 is thinking: %2 positions so far.</source>
        <translation>%1 sedang berpikir: sudah %2 posisi.</translation>
    </message>
    <message>
        <source>This game file wants to run the command below. The command is not sandboxed, so it can do anything on this computer that you can. Run it only if you trust it.</source>
        <translation>Berkas permainan ini ingin menjalankan perintah di bawah. Perintah itu tidak diisolasi, jadi dapat melakukan apa pun yang dapat Anda lakukan di komputer ini. Jalankan hanya jika Anda memercayainya.</translation>
    </message>
    <message>
        <source>The details could reveal this bot&apos;s cards. Switch to Inspect to see them.</source>
        <translation>Rinciannya dapat membuka kartu bot ini. Beralihlah ke Amati untuk melihatnya.</translation>
    </message>
    <message>
        <source>Finish a game to see your result here.</source>
        <translation>Selesaikan satu permainan untuk melihat hasilnya di sini.</translation>
    </message>
    <message>
        <source>The best result and longest winning streak of each game appear here.</source>
        <translation>Hasil terbaik dan kemenangan beruntun tiap permainan muncul di sini.</translation>
    </message>
    <message>
        <source>Step with the arrow keys or a clicker. Press Ctrl+R to reveal everything, or Esc to leave.</source>
        <translation>Maju dengan tombol panah atau remote presentasi. Tekan Ctrl+R untuk membuka semuanya, atau Esc untuk keluar.</translation>
    </message>
    <message>
        <source>Its notes will be deleted too.</source>
        <translation>Catatannya juga akan dihapus.</translation>
    </message>
    <message>
        <source>This file is an answer key, which the window cannot open. Use it with glasstable-cli mark.</source>
        <translation>Berkas ini kunci jawaban, yang tidak dapat dibuka di jendela. Gunakan dengan glasstable-cli mark.</translation>
    </message>
    <message>
        <source>The expert reviews each move of this agent and lists the worst.</source>
        <translation>Ahli meninjau tiap langkah agen ini dan mendaftar yang terburuk.</translation>
    </message>
    <message>
        <source>%1, using only what that player could see. A thick vertical line marks a mistake.</source>
        <translation>%1, hanya berdasarkan apa yang dapat dilihat pemain itu. Garis tegak yang tebal menandai kesalahan.</translation>
    </message>
    <message>
        <source>Waiting for the agent&apos;s move…</source>
        <translation>Menunggu langkah agen…</translation>
    </message>
    <message>
        <source>The comparison appears when both agents have chosen a move.</source>
        <translation>Perbandingan muncul setelah kedua agen memilih langkah.</translation>
    </message>
    <message>
        <source>The game is over at this position. Go back to an earlier move first.</source>
        <translation>Permainan sudah selesai pada posisi ini. Kembalilah dahulu ke langkah sebelumnya.</translation>
    </message>
    <message>
        <source>The position was copied to the clipboard as JSON.</source>
        <translation>Posisi telah disalin ke papan klip sebagai JSON.</translation>
    </message>
    <message>
        <source>The request was saved. To debug your agent on it: python3 -m pdb my_agent.py %1</source>
        <translation>Permintaan telah disimpan. Untuk men-debug agen Anda dengannya: python3 -m pdb my_agent.py %1</translation>
    </message>
    <message>
        <source>✓ Correct: %1</source>
        <translation>✓ Benar: %1</translation>
    </message>
    <message>
        <source>The tree has %1 leaves, too many to list here. Edit them in the text above.</source>
        <translation>Pohon ini punya %1 daun, terlalu banyak untuk ditampilkan. Suntinglah pada teks di atas.</translation>
    </message>
    <message>
        <source>Piles, top card first</source>
        <translation>Tumpukan, dari kartu teratas</translation>
    </message>
    <message>
        <source>%1 has %2 of %3 lives</source>
        <translation>%1 punya %2 dari %3 nyawa</translation>
    </message>
    <message>
        <source>%1 shoots at you. You have no card to dodge with, so you lose a life.</source>
        <translation>%1 menembak Anda. Anda tidak punya kartu untuk mengelak, jadi kehilangan satu nyawa.</translation>
    </message>
    <message>
        <source>%1 plays Indians!, and you have no BANG! to discard, so you lose a life.</source>
        <translation>%1 memainkan Indians!, dan Anda tidak punya BANG! untuk dibuang, jadi kehilangan satu nyawa.</translation>
    </message>
    <message>
        <source>You have no BANG! to discard, so you lose the Duel with %1 and one life.</source>
        <translation>Anda tidak punya BANG! untuk dibuang, jadi kalah Duel melawan %1 dan kehilangan satu nyawa.</translation>
    </message>
    <message>
        <source>You have lost your last life, and none of your cards can save you.</source>
        <translation>Nyawa Anda habis, dan tidak ada kartu Anda yang bisa menyelamatkan.</translation>
    </message>
    <message>
        <source>Only one card is left to choose, so it is chosen for you.</source>
        <translation>Hanya tersisa satu kartu, jadi kartu itu dipilih otomatis.</translation>
    </message>
    <message>
        <source>Discard two cards to regain one life. Click the first card.</source>
        <translation>Buang dua kartu untuk memulihkan satu nyawa. Klik kartu pertama.</translation>
    </message>
    <message>
        <source>Choose a target for %1: a highlighted card, or a player for a random card from their hand.</source>
        <translation>Pilih sasaran %1: kartu yang disorot, atau pemain untuk kartu acak dari tangannya.</translation>
    </message>
    <message>
        <source>Click a highlighted player to play %1 on them, or press Esc to cancel.</source>
        <translation>Klik pemain yang disorot sebagai sasaran %1, atau tekan Esc untuk batal.</translation>
    </message>
    <message>
        <source>Draw from deck</source>
        <translation>Tarik dari dek</translation>
    </message>
    <message>
        <source>Keep my cards</source>
        <translation>Simpan kartu</translation>
    </message>
    <message>
        <source>Regain a life</source>
        <translation>Pulihkan nyawa</translation>
    </message>
    <message>
        <source>Lose a life</source>
        <translation>Lepas 1 nyawa</translation>
    </message>
    <message>
        <source>Shot dodged</source>
        <translation>Berhasil mengelak</translation>
    </message>
    <message>
        <source>Not a heart</source>
        <translation>Bukan hati</translation>
    </message>
    <message>
        <source>Responding</source>
        <translation>Merespons</translation>
    </message>
    <message>
        <source>When a bot moves, this panel shows its guesses about the hidden roles. The guesses change as it sees what the other players do.</source>
        <translation>Saat bot melangkah, panel ini menampilkan dugaannya tentang peran tersembunyi. Dugaan itu berubah setelah bot melihat tindakan pemain lain.</translation>
    </message>
    <message>
        <source>Select a card by its number, then its target by number</source>
        <translation>Pilih kartu dengan nomornya, lalu sasarannya dengan nomor</translation>
    </message>
    <message>
        <source>Move to a card or a target, and choose it</source>
        <translation>Pindah ke kartu atau sasaran, lalu pilih</translation>
    </message>
    <message>
        <source>End your turn, or lose a life instead of responding</source>
        <translation>Akhiri giliran, atau lepas satu nyawa tanpa merespons</translation>
    </message>
    <message>
        <source>Try the Barrel, draw from the deck, or discard two cards to regain a life</source>
        <translation>Coba Barrel, tarik dari dek, atau buang dua kartu untuk memulihkan nyawa</translation>
    </message>
    <message>
        <source>Deselect the card</source>
        <translation>Batalkan pilihan kartu</translation>
    </message>
    <message>
        <source>You are at full life, so discarding two cards would gain you nothing.</source>
        <translation>Nyawa Anda penuh, jadi membuang dua kartu tidak ada gunanya.</translation>
    </message>
    <message>
        <source>With only two players left, a Beer does not restore a life.</source>
        <translation>Jika tinggal dua pemain, Beer tidak memulihkan nyawa.</translation>
    </message>
    <message>
        <source>You are at full life, so the Beer would have no effect.</source>
        <translation>Nyawa Anda penuh, jadi Beer tidak ada gunanya.</translation>
    </message>
    <message>
        <source>You would put yourself in Jail, and probably lose your next turn.</source>
        <translation>Anda akan memasukkan diri sendiri ke Jail, dan kemungkinan besar kehilangan giliran berikutnya.</translation>
    </message>
    <message>
        <source>You would lose a life, although you have the cards to dodge this shot.</source>
        <translation>Anda akan kehilangan nyawa, padahal kartu Anda cukup untuk mengelak.</translation>
    </message>
    <message>
        <source>You need two Missed! cards to dodge this shot, and you have only one. Try the Barrel first.</source>
        <translation>Anda perlu dua kartu Missed! untuk mengelak, tetapi hanya punya satu. Coba Barrel dahulu.</translation>
    </message>
    <message>
        <source>You need two Missed! cards to dodge this shot, and you have only one.</source>
        <translation>Anda perlu dua kartu Missed! untuk mengelak, tetapi hanya punya satu.</translation>
    </message>
    <message>
        <source>You would be eliminated, although your cards can save you.</source>
        <translation>Anda akan tersingkir, padahal kartu Anda bisa menyelamatkan Anda.</translation>
    </message>
    <message>
        <source>Your cards cannot save you, even if you use all of them.</source>
        <translation>Kartu Anda tidak bisa menyelamatkan Anda, meskipun dipakai semua.</translation>
    </message>
    <message>
        <source>You would lose a life, although you have a card to fire back with.</source>
        <translation>Anda akan kehilangan nyawa, padahal punya kartu untuk membalas.</translation>
    </message>
    <message>
        <source>First play</source>
        <translation>Langkah pertama</translation>
    </message>
    <message>
        <source>A bomb beats a single 2</source>
        <translation>Bom mengalahkan satu kartu 2</translation>
    </message>
    <message>
        <source>A bomb beats any play</source>
        <translation>Bom mengalahkan apa pun</translation>
    </message>
    <message>
        <source>Once you pass, you skip the trick</source>
        <translation>Sekali pass, lewati putaran ini</translation>
    </message>
    <message>
        <source>%1 wins deal %2. Total scores decide the match.</source>
        <translation>%1 menang di babak %2. Skor total menentukan juara.</translation>
    </message>
    <message>
        <source>To beat: %1, played by %2</source>
        <translation>Kalahkan: %1 dari %2</translation>
    </message>
    <message>
        <source>%1 has the lowest card and plays first</source>
        <translation>%1 punya kartu terendah dan main pertama</translation>
    </message>
    <message>
        <source>%1 starts a new trick</source>
        <translation>%1 membuka putaran baru</translation>
    </message>
    <message>
        <source>You can&apos;t beat the cards on the table, so click Pass.</source>
        <translation>Anda tidak bisa mengalahkan kartu di meja, jadi klik Pass.</translation>
    </message>
    <message>
        <source>Select cards that include %1. Press N to cycle through your playable combinations.</source>
        <translation>Pilih kombinasi yang berisi %1. Tekan N untuk menelusuri kombinasi yang sah.</translation>
    </message>
    <message>
        <source>Select any card or combination. Press N to cycle through your playable ones.</source>
        <translation>Pilih kartu atau kombinasi apa pun. Tekan N untuk menelusuri kombinasi yang sah.</translation>
    </message>
    <message>
        <source>Select cards that beat the last play, or pass. Press N to cycle through your options.</source>
        <translation>Kalahkan kartu di meja, atau pass. Tekan N untuk menelusuri kombinasi yang sah.</translation>
    </message>
    <message>
        <source>✓ %1: this beats the last play</source>
        <translation>✓ %1: mengalahkan kartu di meja</translation>
    </message>
    <message>
        <source>First click the cards that you want to play.</source>
        <translation>Klik dahulu kartu yang ingin Anda mainkan.</translation>
    </message>
    <message>
        <source>When a bot has a choice to make, this panel shows how its genetic algorithm improved its candidates, one generation at a time.</source>
        <translation>Saat bot harus memilih, panel ini menunjukkan cara algoritma genetikanya memperbaiki kandidat, generasi demi generasi.</translation>
    </message>
    <message>
        <source>Select the next or the previous playable combination</source>
        <translation>Pilih kombinasi sah berikutnya atau sebelumnya</translation>
    </message>
    <message>
        <source>Move to another card in your hand</source>
        <translation>Pindah ke kartu lain di tangan Anda</translation>
    </message>
    <message>
        <source>Select or deselect the highlighted card</source>
        <translation>Pilih kartu yang disorot, atau batalkan pilihannya</translation>
    </message>
    <message>
        <source>Play the selected cards</source>
        <translation>Mainkan kartu yang dipilih</translation>
    </message>
    <message>
        <source>Deselect all cards</source>
        <translation>Batalkan semua pilihan kartu</translation>
    </message>
    <message>
        <source>When a bot moves, this panel shows how it chose its move.</source>
        <translation>Saat bot melangkah, panel ini menunjukkan cara bot memilih langkahnya.</translation>
    </message>
    <message>
        <source>Turn face down</source>
        <translation>Tutup kartu</translation>
    </message>
    <message>
        <source>Set to 100</source>
        <translation>Jadikan 100</translation>
    </message>
    <message>
        <source>Next loses a card</source>
        <translation>Kurangi kartu lawan</translation>
    </message>
    <message>
        <source>Special cards: full</source>
        <translation>Spesial: set lengkap</translation>
    </message>
    <message>
        <source>Special cards: core</source>
        <translation>Spesial: set inti</translation>
    </message>
    <message>
        <source>Rule: a player who can&apos;t play loses a card</source>
        <translation>Aturan: jika tidak bisa main, tutup satu kartu</translation>
    </message>
    <message>
        <source>Rule: a player who can&apos;t play is out</source>
        <translation>Aturan: yang tidak bisa main gugur</translation>
    </message>
    <message>
        <source>Total may go below 0</source>
        <translation>Total boleh negatif</translation>
    </message>
    <message>
        <source>Played since the last reshuffle</source>
        <translation>Dimainkan sejak pengocokan terakhir</translation>
    </message>
    <message>
        <source>Click the player who must move next, or press a number from 1 to %1.</source>
        <translation>Klik pemain yang harus main berikutnya, atau tekan angka 1 sampai %1.</translation>
    </message>
    <message>
        <source>Choose an amount to add or subtract: click a button above the card, or press 1 to %1.</source>
        <translation>Pilih nilai untuk ditambah atau dikurangi: klik tombol di atas kartu, atau tekan 1 sampai %1.</translation>
    </message>
    <message>
        <source>You can&apos;t play any card. Click one to turn it face down for the rest of the game.</source>
        <translation>Tidak ada kartu yang bisa Anda mainkan. Klik satu untuk ditutup sampai permainan selesai.</translation>
    </message>
    <message>
        <source>Click a card, or a button above it, to play it. The total must not go above 100.</source>
        <translation>Klik kartu, atau tombol di atasnya, untuk memainkannya. Total tidak boleh melebihi 100.</translation>
    </message>
    <message>
        <source>When a bot moves, this panel shows how the five parts of its greedy algorithm narrow its cards down to one.</source>
        <translation>Saat bot melangkah, panel ini menunjukkan cara lima elemen algoritma greedy menyaring kartunya hingga tersisa satu.</translation>
    </message>
    <message>
        <source>Play a card by its number. If it has several options, press a second number</source>
        <translation>Mainkan kartu dengan nomornya. Jika ada beberapa pilihan, tekan nomor kedua</translation>
    </message>
    <message>
        <source>Move between the buttons above your cards, and play one</source>
        <translation>Pindah di antara tombol di atas kartu Anda, lalu mainkan</translation>
    </message>
    <message>
        <source>%1 has no table. Add its GameUi to app/gui/library.cpp.</source>
        <translation>%1 tidak punya meja. Tambahkan GameUi-nya ke app/gui/library.cpp.</translation>
    </message>
    <message>
        <source>Click an empty cell, or press its number.</source>
        <translation>Klik kotak kosong, atau tekan nomornya.</translation>
    </message>
    <message>
        <source>Put your mark in that cell</source>
        <translation>Taruh tanda Anda di kotak itu</translation>
    </message>
    <message>
        <source>You step onto a night market&apos;s stage with 26 boxes. Your only tool is the money tree, the list of amounts that are left. Count the amounts below each offer: if your box holds one of them, you win by accepting.</source>
        <translation>Anda naik ke panggung pasar malam dengan 26 kotak. Alat Anda hanya money tree, yaitu daftar nilai yang tersisa. Hitung nilai yang lebih kecil dari tawaran: jika kotak Anda berisi salah satunya, Anda menang dengan menerima.</translation>
    </message>
    <message>
        <source>You come back with a notebook that holds the TPK, a table of winning chances. It has a row for each amount that your box may hold and a column for each possible offer. Each cell says who would win.</source>
        <translation>Anda kembali membawa buku catatan berisi TPK, Tabel Peluang Kemenangan. Tiap baris adalah nilai yang mungkin ada di kotak Anda, dan tiap kolom adalah tawaran yang mungkin. Tiap sel menunjukkan siapa yang menang.</translation>
    </message>
    <message>
        <source>Once the banker has made an offer, the other five columns no longer matter. Read only that offer&apos;s column, and accept if your chance of winning is above 60%.</source>
        <translation>Setelah banker menawar, lima kolom lainnya tidak lagi penting. Baca kolom tawaran itu saja, dan terima jika peluang kemenangan Anda di atas 60%.</translation>
    </message>
    <message>
        <source>The TPK ignores the offers that are still to come. The exact solver counts them too, for every order in which the boxes could be opened. Watch for offers on which the two disagree.</source>
        <translation>TPK mengabaikan tawaran yang akan datang. Solver eksak ikut menghitungnya, untuk setiap urutan pembukaan kotak. Perhatikan pada tawaran mana keduanya berbeda pendapat.</translation>
    </message>
    <message>
        <source>The banker has read your notebook, and now keeps every offer below the middle amount that is left. No tool can raise your chance of winning above 50%, but good decisions still pass the chapter.</source>
        <translation>Banker telah membaca catatan Anda, dan kini selalu menawar di bawah nilai tengah yang tersisa. Tidak ada alat yang bisa menaikkan peluang Anda di atas 50%, tetapi keputusan yang tepat tetap meluluskan bab ini.</translation>
    </message>
    <message>
        <source>This was a practice game, so it does not count towards the story.</source>
        <translation>Ini permainan latihan, jadi tidak dihitung dalam cerita.</translation>
    </message>
    <message>
        <source>Not passed: you did not win, and the solver would have answered an offer differently. Try again.</source>
        <translation>Belum lulus: Anda tidak menang, dan solver akan menjawab salah satu tawaran secara berbeda. Coba lagi.</translation>
    </message>
    <message>
        <source>This chapter counts only after you have passed the earlier ones.</source>
        <translation>Bab ini baru dihitung setelah Anda lulus bab-bab sebelumnya.</translation>
    </message>
    <message>
        <source>You passed chapter %1.</source>
        <translation>Anda lulus bab %1.</translation>
    </message>
    <message>
        <source>You passed chapter %1, because you answered every offer as the solver would.</source>
        <translation>Anda lulus bab %1, karena menjawab tiap tawaran seperti solver.</translation>
    </message>
    <message>
        <source>Closed boxes, including the held box</source>
        <translation>Kotak tertutup, termasuk yang dipegang</translation>
    </message>
    <message>
        <source>Accepted %1</source>
        <translation>Menerima %1</translation>
    </message>
    <message>
        <source>The held box stays closed until the end.</source>
        <translation>Kotak yang dipegang tertutup sampai akhir.</translation>
    </message>
    <message>
        <source>%1 opens boxes</source>
        <translation>%1 membuka kotak</translation>
    </message>
    <message>
        <source>Boxes to open: %1</source>
        <translation>Buka %1 kotak lagi</translation>
    </message>
    <message>
        <source>Whoever has more money wins</source>
        <translation>Uang terbanyak menang</translation>
    </message>
    <message>
        <source>%1 vs %2</source>
        <translation>%1 vs %2</translation>
    </message>
    <message>
        <source>Click as many boxes as you can before the time runs out.</source>
        <translation>Klik kotak sebanyak mungkin sebelum waktu habis.</translation>
    </message>
    <message>
        <source>Click a box to make it yours. It stays closed, and the banker will offer to buy it.</source>
        <translation>Klik satu kotak untuk Anda pegang. Kotak itu tetap tertutup, dan banker akan menawarnya.</translation>
    </message>
    <message>
        <source>Click a box to open it and rule out its amount, or press Space to open at random.</source>
        <translation>Klik kotak untuk membukanya dan mencoret nilainya, atau tekan Spasi untuk membuka acak.</translation>
    </message>
    <message>
        <source>You are the banker. Click the amount to offer for the box, or press its number, 0 to 5.</source>
        <translation>Anda adalah banker. Klik nilai yang ingin Anda tawarkan, atau tekan nomornya, 0 sampai 5.</translation>
    </message>
    <message>
        <source>Accept (A) to sell your box for this offer, or reject (R) to keep your box.</source>
        <translation>Terima (A) untuk menjual kotak Anda seharga tawaran ini, atau tolak (R) untuk menyimpannya.</translation>
    </message>
    <message>
        <source>Pick at random</source>
        <translation>Pilih acak</translation>
    </message>
    <message>
        <source>This panel shows the table of winning chances for an offer, and beside it the best answer, calculated exactly.</source>
        <translation>Panel ini menampilkan Tabel Peluang Kemenangan untuk sebuah tawaran, beserta jawaban terbaik yang dihitung secara eksak.</translation>
    </message>
    <message>
        <source>Accept or reject the offer</source>
        <translation>Terima atau tolak tawaran</translation>
    </message>
    <message>
        <source>As the banker, choose an offer, from the lowest to the highest</source>
        <translation>Sebagai banker, pilih tawaran, dari yang terendah sampai tertinggi</translation>
    </message>
    <message>
        <source>Choose the cards that you have won</source>
        <translation>Pilih kartu yang Anda menangkan</translation>
    </message>
    <message>
        <source>%1&apos;s collection: %2 cards, %3 of %4 different ones</source>
        <translation>Koleksi %1: %2 kartu, %3 dari %4 jenis</translation>
    </message>
    <message>
        <source>The card collection in your profile is damaged. Glasstable has not changed it. %1</source>
        <translation>Koleksi kartu dalam profil Anda rusak. Glasstable tidak mengubahnya. %1</translation>
    </message>
    <message>
        <source>The ticked cards are at stake in an unfinished game. Resume it or give up.</source>
        <translation>Kartu bertanda sedang dipertaruhkan. Lanjutkan permainannya, atau menyerah.</translation>
    </message>
    <message>
        <source>Selected: %1 of %2. Click a card to select or deselect it.</source>
        <translation>Dipilih: %1 dari %2. Klik kartu untuk memilih atau membatalkannya.</translation>
    </message>
    <message>
        <source>Your five cards are at stake, so you cannot use hints or Undo. The trade rule is %1.</source>
        <translation>Lima kartu Anda dipertaruhkan, jadi Petunjuk dan Urungkan tidak bisa dipakai. Aturan tukarnya adalah %1.</translation>
    </message>
    <message>
        <source>You won! Choose %1 of your opponent&apos;s cards to keep.</source>
        <translation>Anda menang! Pilih %1 kartu lawan untuk Anda miliki.</translation>
    </message>
    <message>
        <source>This was a practice game, so you neither win nor lose any cards.</source>
        <translation>Ini permainan latihan, jadi Anda tidak mendapat atau kehilangan kartu.</translation>
    </message>
    <message>
        <source>You neither win nor lose any cards.</source>
        <translation>Anda tidak mendapat atau kehilangan kartu.</translation>
    </message>
    <message>
        <source>You win these cards: %1.</source>
        <translation>Anda mendapat kartu berikut: %1.</translation>
    </message>
    <message>
        <source>Diff: one card per point of lead</source>
        <translation>Diff: sebanyak selisih skor</translation>
    </message>
    <message>
        <source>Direct: keep the cards in your colour</source>
        <translation>Direct: simpan kartu warna Anda</translation>
    </message>
    <message>
        <source>Elements (Elemental rule only)</source>
        <translation>Elemen (hanya aturan Elemental)</translation>
    </message>
    <message>
        <source>Now click an empty cell to place your card, or press the cell&apos;s number.</source>
        <translation>Sekarang klik kotak kosong untuk meletakkan kartu, atau tekan nomor kotaknya.</translation>
    </message>
    <message>
        <source>Pick your last card: click it, or press 1.</source>
        <translation>Pilih kartu terakhir Anda: klik kartunya, atau tekan 1.</translation>
    </message>
    <message>
        <source>Pick a card from your hand: click it, or press a number from 1 to %1.</source>
        <translation>Pilih kartu dari tangan Anda: klik kartunya, atau tekan angka 1 sampai %1.</translation>
    </message>
    <message>
        <source>When a bot moves, this panel shows its search tree: the moves that it tried, the best sequence that it found, and the branches that it skipped.</source>
        <translation>Saat bot melangkah, panel ini menampilkan pohon pencariannya: langkah yang dicoba, urutan langkah terbaik, dan cabang yang dipangkas.</translation>
    </message>
    <message>
        <source>Place the selected card on the cell with that number</source>
        <translation>Letakkan kartu terpilih di kotak bernomor itu</translation>
    </message>
    <message>
        <source>The starter kit is now in %1. Read README.md there to get started.</source>
        <translation>Kit pemula kini ada di %1. Baca README.md di sana untuk memulai.</translation>
    </message>
    <message>
        <source>Asking your program for a move…</source>
        <translation>Meminta langkah dari program Anda…</translation>
    </message>
    <message>
        <source>Imported (%1)</source>
        <translation>Impor (%1)</translation>
    </message>
    <message>
        <source>Glasstable could not finish this task: %1</source>
        <translation>Glasstable tidak dapat menyelesaikan tugas ini: %1</translation>
    </message>
    <message>
        <source>%1 has no roles, so use --agent instead of --role.</source>
        <translation>%1 tidak memiliki peran, jadi gunakan --agent, bukan --role.</translation>
    </message>
    <message>
        <source>No agent was named. Give --agent once for each seat, or use --role.</source>
        <translation>Belum ada agen yang disebutkan. Berikan --agent sekali untuk setiap kursi, atau gunakan --role.</translation>
    </message>
    <message>
        <source>There are %1 agents for only %2 players. Name fewer agents, or increase --players.</source>
        <translation>Ada %1 agen untuk hanya %2 pemain. Kurangi agennya, atau naikkan --players.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a shard. Write --shard I/N with I from 1 to N, such as 3/8.</source>
        <translation>&quot;%1&quot; bukan shard. Tulis --shard I/N dengan I dari 1 sampai N, misalnya 3/8.</translation>
    </message>
    <message>
        <source>This shard belongs to a different run. The first shard has %1 here.</source>
        <translation>Shard ini berasal dari pertandingan lain. Shard pertama berisi %1 di sini.</translation>
    </message>
    <message>
        <source>This shard does not hold all of its games. Run the shard again.</source>
        <translation>Shard ini tidak memuat semua permainannya. Jalankan ulang shard ini.</translation>
    </message>
    <message>
        <source>--worst needs the whole run, so it cannot be used with --shard.</source>
        <translation>--worst memerlukan seluruh pertandingan, jadi tidak dapat dipakai bersama --shard.</translation>
    </message>
    <message>
        <source>Problem sets written: %1. They are in %2, and their answer keys are in %3. The seed was %4.</source>
        <translation>Paket soal yang ditulis: %1. Paket soal ada di %2, dan kunci jawabannya ada di %3. Seed yang dipakai adalah %4.</translation>
    </message>
    <message>
        <source>This command takes only one agent, so give --agent once.</source>
        <translation>Perintah ini hanya menerima satu agen, jadi berikan --agent sekali saja.</translation>
    </message>
    <message>
        <source>There is no paper about %1.</source>
        <translation>Tidak ada makalah tentang %1.</translation>
    </message>
    <message>
        <source>Give --agent twice: first the agent to test, then the reference agent.</source>
        <translation>Berikan --agent dua kali: pertama agen yang diuji, lalu agen acuan.</translation>
    </message>
    <message>
        <source>It wrote &quot;%1&quot;, which is not a JSON object. Only protocol messages may go to standard output. Print everything else to standard error.</source>
        <translation>Agen menulis &quot;%1&quot;, yang bukan objek JSON. Hanya pesan protokol yang boleh ditulis ke standard output. Cetak yang lain ke standard error.</translation>
    </message>
    <message>
        <source>It wrote more than %1 MiB during one move.</source>
        <translation>Agen menulis lebih dari %1 MiB dalam satu langkah.</translation>
    </message>
    <message>
        <source>The command comes from a file, so it runs only if you approve it: %1</source>
        <translation>Perintah ini berasal dari sebuah berkas, jadi hanya dijalankan jika Anda menyetujuinya: %1</translation>
    </message>
    <message>
        <source>It exited while %1 of the processes that it had started still ran. They were stopped.</source>
        <translation>Agen berakhir saat %1 proses yang dimulainya masih berjalan. Proses itu telah dihentikan.</translation>
    </message>
    <message>
        <source>--move works only with a game file, but this file is a case.</source>
        <translation>--move hanya berlaku untuk berkas permainan, sedangkan berkas ini berisi kasus.</translation>
    </message>
    <message>
        <source>Move %1 was not chosen by a bot. Use --agent to name the agent to trace.</source>
        <translation>Langkah %1 tidak dipilih oleh bot. Gunakan --agent untuk menyebutkan agen yang jejaknya akan digambar.</translation>
    </message>
    <message>
        <source>There is no trace with that number. Choose one from 1 to %1.</source>
        <translation>Tidak ada jejak dengan nomor itu. Pilih dari 1 sampai %1.</translation>
    </message>
    <message>
        <source>The marks are saved as CSV, so the file&apos;s name must end in .csv.</source>
        <translation>Nilai disimpan sebagai CSV, jadi nama berkasnya harus berakhiran .csv.</translation>
    </message>
    <message>
        <source>There is no submission here. Choose a folder that has a script or a folder for each student.</source>
        <translation>Tidak ada kiriman di sini. Pilih folder yang berisi satu skrip atau satu folder untuk setiap mahasiswa.</translation>
    </message>
    <message>
        <source>Nothing was marked. You can add --no-sandbox, but then the submissions run with your permissions, and can read and change all your files.</source>
        <translation>Tidak ada yang dinilai. Anda dapat menambahkan --no-sandbox, tetapi kiriman akan berjalan dengan hak akses Anda, dan dapat membaca serta mengubah semua berkas Anda.</translation>
    </message>
    <message>
        <source>Submissions with no score because of a host error, which is a problem on this computer: %1. The remark column gives the cause. To mark them on the same deals, run again with --seed %2.</source>
        <translation>Kiriman tanpa skor karena host error, yaitu masalah pada komputer ini: %1. Penyebabnya ada di kolom remark. Untuk menilainya dengan pembagian kartu yang sama, jalankan lagi dengan --seed %2.</translation>
    </message>
    <message>
        <source>If %1 holds the whole class, run grade on that path instead.</source>
        <translation>Jika %1 berisi kiriman seluruh kelas, jalankan grade pada jalur itu.</translation>
    </message>
    <message>
        <source>There is no key in this folder. Choose the folder that the assign command wrote.</source>
        <translation>Tidak ada kunci jawaban di folder ini. Pilih folder yang ditulis oleh perintah assign.</translation>
    </message>
    <message>
        <source>The submission contains more than %1 scripts. Name the one to run with --program.</source>
        <translation>Kiriman ini berisi lebih dari %1 skrip. Sebutkan yang harus dijalankan dengan --program.</translation>
    </message>
    <message>
        <source>The submission contains no agent of the student&apos;s own. These files are unchanged from the starter kit: %1.</source>
        <translation>Kiriman ini tidak berisi agen buatan mahasiswa sendiri. Berkas berikut berasal dari kit pemula, tanpa perubahan: %1.</translation>
    </message>
    <message>
        <source>The submission contains no program named %1.</source>
        <translation>Kiriman ini tidak berisi program bernama %1.</translation>
    </message>
    <message>
        <source>The submission contains no files.</source>
        <translation>Kiriman ini tidak berisi berkas.</translation>
    </message>
    <message>
        <source>None of the submitted files can be run as an agent: %1.</source>
        <translation>Tidak ada berkas kiriman yang dapat dijalankan sebagai agen: %1.</translation>
    </message>
    <message>
        <source>The names glasstable.py and traces.py are reserved for the starter kit&apos;s modules, so an agent needs another name.</source>
        <translation>Nama glasstable.py dan traces.py dipakai oleh modul kit pemula, jadi agen memerlukan nama lain.</translation>
    </message>
    <message>
        <source>The submission also contains these programs, which were not run: %1.</source>
        <translation>Kiriman ini juga berisi program berikut, yang tidak dijalankan: %1.</translation>
    </message>
    <message>
        <source>This case is for a different game, not %1.</source>
        <translation>Kasus ini bukan untuk permainan %1.</translation>
    </message>
    <message>
        <source>This case cannot test an agent. Add a &quot;move&quot; or a &quot;value&quot; under &quot;expect&quot;.</source>
        <translation>Kasus ini tidak dapat menguji agen. Tambahkan &quot;move&quot; atau &quot;value&quot; di bawah &quot;expect&quot;.</translation>
    </message>
    <message>
        <source>%1 contains no files.</source>
        <translation>%1 tidak berisi berkas.</translation>
    </message>
    <message>
        <source>The submitted files could not be copied: %1.</source>
        <translation>Berkas kiriman tidak dapat disalin: %1.</translation>
    </message>
    <message>
        <source>the entry %1 leads outside the archive</source>
        <translation>entri %1 mengarah ke luar arsip</translation>
    </message>
    <message>
        <source>The last lines of its standard error were:
%1</source>
        <translation>Baris terakhir standard error-nya:
%1</translation>
    </message>
    <message>
        <source>Pictures are drawn by %1, which could not be run. %2</source>
        <translation>Gambar dibuat oleh %1, yang tidak dapat dijalankan. %2</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Ronde sebelumnya</translation>
    </message>
    <message>
        <source>Next end of a round</source>
        <translation>Akhir ronde berikutnya</translation>
    </message>
    <message>
        <source>The rules, in order</source>
        <translation>Aturan, berurutan</translation>
    </message>
    <message>
        <source>The banker&apos;s chance of winning in each round, according to the grid and against perfect play. The dotted lines are the standards for a good banker.</source>
        <translation>Peluang kemenangan banker di tiap ronde, menurut TPK dan melawan permainan sempurna. Garis titik-titik adalah standar banker yang baik.</translation>
    </message>
    <message>
        <source>A determinization: one random guess at the hidden cards that fits what the agent knows. The table shows it while you point here.</source>
        <translation>Determinisasi: satu sampel pembagian kartu tersembunyi yang sesuai dengan pengetahuan agen. Meja menampilkannya selama Anda menunjuk ke sini.</translation>
    </message>
    <message>
        <source>Each combination has its own colour.</source>
        <translation>Tiap kombinasi punya warnanya sendiri.</translation>
    </message>
    <message>
        <source>Previous generation</source>
        <translation>Generasi sebelumnya</translation>
    </message>
    <message>
        <source>Next end of a generation</source>
        <translation>Akhir generasi berikutnya</translation>
    </message>
    <message>
        <source>Next improvement in the best fitness</source>
        <translation>Kenaikan fitness terbaik berikutnya</translation>
    </message>
    <message>
        <source>Choose or type another move to see why it was not chosen</source>
        <translation>Pilih atau ketik langkah lain untuk melihat mengapa langkah itu tidak dipilih</translation>
    </message>
    <message>
        <source>Pause after each decision shown here</source>
        <translation>Jeda setelah tiap keputusan yang tampil di sini</translation>
    </message>
    <message>
        <source>Show in a separate window</source>
        <translation>Tampilkan di jendela terpisah</translation>
    </message>
    <message>
        <source>This game does not count in your results, because you saw hidden information, got advice or took back a move.</source>
        <translation>Permainan ini tidak dihitung dalam hasil Anda karena Anda melihat informasi tersembunyi, mendapat saran, atau mengurungkan langkah.</translation>
    </message>
    <message>
        <source>See the table as another player sees it</source>
        <translation>Lihat meja dari sudut pandang pemain lain</translation>
    </message>
    <message>
        <source>Suggest a move (H). The game will then not count in your results.</source>
        <translation>Sarankan langkah (H). Setelah itu, permainan ini tidak dihitung dalam hasil Anda.</translation>
    </message>
    <message>
        <source>Play a fair game, in which you see only what a player at the table would see</source>
        <translation>Bermain secara adil: Anda hanya melihat apa yang terlihat oleh pemain di meja</translation>
    </message>
    <message>
        <source>See how the bots think, even when that reveals their cards</source>
        <translation>Lihat cara bot berpikir, meskipun kartu mereka jadi terlihat</translation>
    </message>
    <message>
        <source>Your note is saved with the game and shown in the log.</source>
        <translation>Catatan Anda disimpan bersama permainan dan ditampilkan di log.</translation>
    </message>
    <message>
        <source>Choose your move from a list</source>
        <translation>Pilih langkah Anda dari daftar</translation>
    </message>
    <message>
        <source>Switch to another move that was tried here</source>
        <translation>Beralih ke langkah lain yang pernah dicoba di sini</translation>
    </message>
    <message>
        <source>If you see hidden cards, use a hint or take a move back, the game counts only as practice. Choose Play instead of Inspect to keep the bots&apos; cards hidden.</source>
        <translation>Jika Anda melihat kartu tersembunyi, memakai petunjuk, atau mengurungkan langkah, permainan hanya dihitung sebagai latihan. Pilih Main, bukan Amati, agar kartu bot tetap tersembunyi.</translation>
    </message>
    <message>
        <source>High scores of all players</source>
        <translation>Skor tertinggi semua pemain</translation>
    </message>
    <message>
        <source>Current player</source>
        <translation>Pemain saat ini</translation>
    </message>
    <message>
        <source>Player&apos;s name</source>
        <translation>Nama pemain</translation>
    </message>
    <message>
        <source>Switch between the table and the inspector</source>
        <translation>Beralih antara meja dan inspektor</translation>
    </message>
    <message>
        <source>Optional. The same number always deals the same game.</source>
        <translation>Opsional. Angka yang sama selalu memberi permainan yang sama.</translation>
    </message>
    <message>
        <source>Animate the cards</source>
        <translation>Animasikan kartu</translation>
    </message>
    <message>
        <source>Default text size</source>
        <translation>Ukuran teks bawaan</translation>
    </message>
    <message>
        <source>Total games</source>
        <translation>Total permainan</translation>
    </message>
    <message>
        <source>Games per pair</source>
        <translation>Per pasangan</translation>
    </message>
    <message>
        <source>Chosen at random</source>
        <translation>Dipilih acak</translation>
    </message>
    <message>
        <source>Choose the agents and press Run. The agents play each deal from every seat, so they all get the same cards. Their scores and 95% confidence intervals will appear here.</source>
        <translation>Pilih agennya, lalu tekan Jalankan. Agen memainkan tiap pembagian dari setiap kursi, jadi semua mendapat kartu yang sama. Skor dan interval kepercayaan 95% akan muncul di sini.</translation>
    </message>
    <message>
        <source>Each agent&apos;s score against each opponent</source>
        <translation>Skor tiap agen melawan tiap lawan</translation>
    </message>
    <message>
        <source>Open this game</source>
        <translation>Buka permainan</translation>
    </message>
    <message>
        <source>The game pauses when a breakpoint&apos;s condition is met. The reason appears here.</source>
        <translation>Permainan dijeda bila syarat sebuah breakpoint terpenuhi. Alasannya tampil di sini.</translation>
    </message>
    <message>
        <source>Type the move that should pause the game.</source>
        <translation>Ketik langkah yang akan menjeda permainan.</translation>
    </message>
    <message>
        <source>Compare each move with the expert&apos;s choice (F7). If you do this before the game is over, it counts as a practice game.</source>
        <translation>Bandingkan tiap langkah dengan pilihan ahli (F7). Jika Anda melakukannya sebelum permainan selesai, permainan dihitung sebagai latihan.</translation>
    </message>
    <message>
        <source>This game has no form. Edit its position as JSON.</source>
        <translation>Permainan ini tidak punya formulir. Sunting posisinya sebagai JSON.</translation>
    </message>
    <message>
        <source>The position as JSON</source>
        <translation>Posisi sebagai JSON</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Bagikan ulang</translation>
    </message>
    <message>
        <source>Separate cards with spaces, and type ? for a random card. You can also play on the table.</source>
        <translation>Pisahkan kartu dengan spasi; ketik ? untuk kartu acak. Anda juga dapat bermain di meja.</translation>
    </message>
    <message>
        <source>Wait as long as the program needs. Use this for a slow search, or while the program is paused in your debugger.</source>
        <translation>Tunggu selama yang diperlukan program. Gunakan untuk pencarian yang lambat, atau selagi program dijeda di debugger Anda.</translation>
    </message>
    <message>
        <source>Messages to the program (→) and from it (←) appear here. They are not saved with the game.</source>
        <translation>Pesan ke program (→) dan dari program (←) tampil di sini. Pesan tidak ikut disimpan bersama permainan.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Kunci jawaban</translation>
    </message>
    <message>
        <source>Show answers</source>
        <translation>Lihat kunci</translation>
    </message>
    <message>
        <source>New exercise</source>
        <translation>Soal lain</translation>
    </message>
    <message>
        <source>Predict what an algorithm will do, then watch it run.</source>
        <translation>Tebak langkah algoritma, lalu lihat algoritma itu berjalan.</translation>
    </message>
    <message>
        <source>Solve exercises that are marked at once, or search your own game tree.</source>
        <translation>Kerjakan latihan yang langsung dinilai, atau telusuri pohon buatan Anda.</translation>
    </message>
    <message>
        <source>Play the move on the table, or choose it here</source>
        <translation>Mainkan di meja, atau pilih di sini</translation>
    </message>
    <message>
        <source>Dodged</source>
        <translation>Luput</translation>
    </message>
    <message>
        <source>Play the selected cards  (Enter)</source>
        <translation>Mainkan kartu yang dipilih  (Enter)</translation>
    </message>
    <message>
        <source>Sort by rank</source>
        <translation>Urut angka</translation>
    </message>
    <message>
        <source>Sort by suit</source>
        <translation>Urut simbol</translation>
    </message>
    <message>
        <source>Tic-tac-toe board</source>
        <translation>Papan tic-tac-toe</translation>
    </message>
    <message>
        <source>Offer in each round</source>
        <translation>Tawaran tiap ronde</translation>
    </message>
    <message>
        <source>To pass a chapter, win the game, or answer every offer as the exact solver (a perfect player) would. Good decisions count even when you are unlucky.</source>
        <translation>Untuk lulus satu bab, menangkan permainannya, atau jawab tiap tawaran seperti solver eksak (pemain sempurna). Keputusan yang tepat tetap dihitung meski Anda kurang beruntung.</translation>
    </message>
    <message>
        <source>Win to unlock the next opponent.</source>
        <translation>Menang untuk membuka lawan baru.</translation>
    </message>
    <message>
        <source>Play this opponent without winning or losing any cards</source>
        <translation>Main melawan lawan ini tanpa mempertaruhkan kartu</translation>
    </message>
    <message>
        <source>For each move, your program reads one line of JSON and replies with one line. It is not sandboxed and can access your files, so run only programs that you trust.</source>
        <translation>Untuk tiap langkah, program Anda membaca satu baris JSON dan membalas dengan satu baris. Program tidak diisolasi dan bisa mengakses berkas Anda, jadi jalankan hanya yang Anda percayai.</translation>
    </message>
    <message>
        <source>The player in the next seat: human, or an agent. Repeat this for each seat.</source>
        <translation>Pemain di kursi berikutnya: human, atau sebuah agen. Ulangi untuk setiap kursi.</translation>
    </message>
    <message>
        <source>Set a rule option. You can repeat this.</source>
        <translation>Atur sebuah opsi aturan. Boleh diulang.</translation>
    </message>
    <message>
        <source>The window&apos;s language: en or id.</source>
        <translation>Bahasa jendela: en atau id.</translation>
    </message>
    <message>
        <source>This seat needs an agent, not a human. Give the name of an agent.</source>
        <translation>Kursi ini memerlukan agen, bukan manusia. Berikan nama sebuah agen.</translation>
    </message>
    <message>
        <source>Visited %1 nodes, and pruned the rest.</source>
        <translation>Menelusuri %1 node, dan memangkas sisanya.</translation>
    </message>
    <message>
        <source>Move to a cell, and mark it</source>
        <translation>Pindah ke sebuah kotak, lalu tandai</translation>
    </message>
    <message>
        <source>The Sheriff&apos;s side wins: %1.</source>
        <translation>Pihak Sheriff menang: %1.</translation>
    </message>
    <message>
        <source>The Outlaws win: %1.</source>
        <translation>Para Outlaw menang: %1.</translation>
    </message>
    <message>
        <source>The Renegade wins: %1.</source>
        <translation>Renegade menang: %1.</translation>
    </message>
    <message>
        <source>Winner leads</source>
        <translation>Pemenang membuka</translation>
    </message>
    <message>
        <source>The winner of a deal starts the next deal, with any combination. Otherwise the player with the lowest card starts every deal.</source>
        <translation>Pemenang suatu babak membuka babak berikutnya, dengan kombinasi apa pun. Jika tidak, pemegang kartu terendah membuka setiap babak.</translation>
    </message>
    <message>
        <source>Also called Big Two. Beat singles, pairs and poker hands, and be first to play all 13 cards.</source>
        <translation>Disebut juga Big Two. Kalahkan satuan, pasangan, dan kombinasi poker, lalu habiskan 13 kartu lebih dulu.</translation>
    </message>
    <message>
        <source>Deal %1: %2 won the last deal, and plays first.</source>
        <translation>Babak %1: %2 memenangi babak sebelumnya, dan main lebih dulu.</translation>
    </message>
    <message>
        <source>As in Deal or No Deal: hold one of 26 boxes, then sell it to the banker or keep it.</source>
        <translation>Seperti Deal or No Deal: pegang satu dari 26 kotak, lalu jual ke banker atau pertahankan.</translation>
    </message>
    <message>
        <source>Chooses %1, because it always draws more cards before it does anything else.</source>
        <translation>Memilih %1, karena ia selalu menarik kartu tambahan sebelum melakukan hal lain.</translation>
    </message>
    <message>
        <source>Chooses %1, because it puts useful blue cards into play before it attacks.</source>
        <translation>Memilih %1, karena ia memasang kartu biru yang berguna sebelum menyerang.</translation>
    </message>
    <message>
        <source>Chooses %1, to hinder a likely enemy or to help a likely friend.</source>
        <translation>Memilih %1, untuk menghambat pemain yang diduga musuh atau menolong yang diduga kawan.</translation>
    </message>
    <message>
        <source>Chooses %1, because it expects the attack to hurt its enemies most.</source>
        <translation>Memilih %1, karena ia menduga serangan itu paling merugikan musuhnya.</translation>
    </message>
    <message>
        <source>Chooses %1, because it has no attack to make and the healing is not wasted.</source>
        <translation>Memilih %1, karena ia tidak punya serangan dan pemulihannya tidak sia-sia.</translation>
    </message>
    <message>
        <source>Ends its turn, because it has no card left that is worth playing.</source>
        <translation>Mengakhiri gilirannya, karena tidak ada lagi kartunya yang layak dimainkan.</translation>
    </message>
    <message>
        <source>Chooses %1, because the check is free and may save it a card.</source>
        <translation>Memilih %1, karena pengecekan itu gratis dan bisa menghemat satu kartu.</translation>
    </message>
    <message>
        <source>Chooses %1, the card that it can best spare, to avoid losing a life.</source>
        <translation>Memilih %1, kartu yang paling bisa ia lepas, agar tidak kehilangan nyawa.</translation>
    </message>
    <message>
        <source>Gives no answer, because it has no card that it is willing to use here.</source>
        <translation>Tidak menjawab, karena tidak ada kartu yang mau ia pakai di sini.</translation>
    </message>
    <message>
        <source>Chooses %1, because that is the most useful choice on offer.</source>
        <translation>Memilih %1, karena itulah pilihan paling berguna yang tersedia.</translation>
    </message>
    <message>
        <source>Chooses %1, because it needs that card least.</source>
        <translation>Memilih %1, karena kartu itu paling tidak ia butuhkan.</translation>
    </message>
    <message>
        <source>Chooses %1, because it knows that %2&apos;s role is %3.</source>
        <translation>Memilih %1, karena ia tahu bahwa peran %2 adalah %3.</translation>
    </message>
    <message>
        <source>Chooses %1, because it thinks that %2&apos;s most likely role is %3 (%4).</source>
        <translation>Memilih %1, karena ia menduga peran %2 paling mungkin %3 (%4).</translation>
    </message>
    <message>
        <source>%1&apos;s role was known to be %2.</source>
        <translation>Peran %1 sudah diketahui, yaitu %2.</translation>
    </message>
    <message>
        <source>%1&apos;s most likely role was %2 (%3).</source>
        <translation>Peran %1 paling mungkin %2 (%3).</translation>
    </message>
    <message>
        <source>Ending the turn left %1 unplayed.</source>
        <translation>Mengakhiri giliran membuat %1 tidak dimainkan.</translation>
    </message>
    <message>
        <source>Paying with %1 discards that card without using it.</source>
        <translation>Membayar dengan %1 membuang kartu itu tanpa memakainya.</translation>
    </message>
    <message>
        <source>Giving no answer cost a life that could have been defended.</source>
        <translation>Tidak menjawab mengorbankan nyawa yang sebenarnya bisa dipertahankan.</translation>
    </message>
    <message>
        <source>Discarding %1 keeps %2 in the hand.</source>
        <translation>Membuang %1 menyisakan %2 di tangan.</translation>
    </message>
    <message>
        <source>Chooses %1, because it has the most cards in the best list of plays that the bot evolved.</source>
        <translation>Memilih %1, karena kartunya paling banyak dalam daftar kombinasi terbaik hasil evolusi bot.</translation>
    </message>
    <message>
        <source>Chooses %1, because a roll of its die told it to use one of its weaker answers.</source>
        <translation>Memilih %1, karena lemparan dadunya menyuruhnya memakai salah satu jawaban yang lebih lemah.</translation>
    </message>
    <message>
        <source>Chooses %1, because a roll of its die told it to use one of its stronger answers.</source>
        <translation>Memilih %1, karena lemparan dadunya menyuruhnya memakai salah satu jawaban yang lebih kuat.</translation>
    </message>
    <message>
        <source>Chooses %1, because it has no other play and never passes by choice.</source>
        <translation>Memilih %1, karena ia tidak punya kombinasi lain dan tidak pernah sengaja pass.</translation>
    </message>
    <message>
        <source>Chooses %1 at random, because all its plays have the same number of cards.</source>
        <translation>Memilih %1 secara acak, karena semua kombinasinya sama jumlah kartunya.</translation>
    </message>
    <message>
        <source>Passing gives up a chance to get rid of %1.</source>
        <translation>Pass melepas kesempatan untuk membuang %1.</translation>
    </message>
    <message>
        <source>Playing %1 breaks up %2.</source>
        <translation>Memainkan %1 memecah %2.</translation>
    </message>
    <message>
        <source>Passing saves %1 for a later trick.</source>
        <translation>Pass menyimpan %1 untuk putaran berikutnya.</translation>
    </message>
    <message>
        <source>Playing %1 gets rid of more cards in one turn.</source>
        <translation>Memainkan %1 membuang lebih banyak kartu dalam satu giliran.</translation>
    </message>
    <message>
        <source>Playing %1 makes the trick harder for the others to take.</source>
        <translation>Memainkan %1 membuat putaran ini lebih sulit direbut lawan.</translation>
    </message>
    <message>
        <source>Playing %1 saves %2 for later.</source>
        <translation>Memainkan %1 menyimpan %2 untuk nanti.</translation>
    </message>
    <message>
        <source>Chooses %1: in the best split of its hand that it evolved, this play holds the lowest card.</source>
        <translation>Memilih %1: dalam susunan tangan terbaik hasil evolusinya, kombinasi ini memuat kartu terendah.</translation>
    </message>
    <message>
        <source>Chooses %1: in the best split of its hand that it evolved, this is the weakest play that beats the table.</source>
        <translation>Memilih %1: dalam susunan tangan terbaik hasil evolusinya, inilah kombinasi terlemah yang mengalahkan kartu di meja.</translation>
    </message>
    <message>
        <source>Passes, because it cannot beat the table without breaking up the best split of its hand that it evolved.</source>
        <translation>Pass, karena ia tidak bisa mengalahkan kartu di meja tanpa memecah susunan tangan terbaik hasil evolusinya.</translation>
    </message>
    <message>
        <source>Passes to save a strong combination for later, because most of its others are weak.</source>
        <translation>Pass untuk menyimpan kombinasi yang kuat, karena kebanyakan kombinasi lainnya lemah.</translation>
    </message>
    <message>
        <source>Chooses %1 to get rid of its lowest card, without breaking up the best split of its hand that it evolved.</source>
        <translation>Memilih %1 untuk membuang kartu terendahnya, tanpa memecah susunan tangan terbaik hasil evolusinya.</translation>
    </message>
    <message>
        <source>Chooses %1 to keep the lead, because at most one of its combinations is likely to be beaten.</source>
        <translation>Memilih %1 agar tetap membuka, karena paling banyak satu kombinasinya yang mungkin dikalahkan.</translation>
    </message>
    <message>
        <source>Chooses %1 to block an opponent who has only one card left.</source>
        <translation>Memilih %1 untuk menghadang lawan yang kartunya tinggal satu.</translation>
    </message>
    <message>
        <source>With best play, this move leads to %1, but yours leads to %2.</source>
        <translation>Dengan permainan terbaik, langkah ini berakhir %1, tetapi langkah Anda berakhir %2.</translation>
    </message>
    <message>
        <source>With best play, your chances are %1 after this move, and only %2 after yours.</source>
        <translation>Dengan permainan terbaik, peluang Anda %1 setelah langkah ini, dan hanya %2 setelah langkah Anda.</translation>
    </message>
    <message>
        <source>The expert played both moves out many times, and puts your chances at %1 after this move, but only %2 after yours.</source>
        <translation>Ahli menyimulasikan kedua langkah berkali-kali, dan menaksir peluang Anda %1 setelah langkah ini, tetapi hanya %2 setelah langkah Anda.</translation>
    </message>
    <message>
        <source>Chooses %1: none of its cards can be played, so it covers the highest one.</source>
        <translation>Memilih %1: tidak ada kartunya yang bisa dimainkan, jadi ia menutup kartu tertinggi.</translation>
    </message>
    <message>
        <source>Chooses %1, because its first choice is always %2.</source>
        <translation>Memilih %1, karena pilihan pertamanya selalu %2.</translation>
    </message>
    <message>
        <source>Chooses %1: it has no %2 that it can play, so it falls back on %3.</source>
        <translation>Memilih %1: ia tidak punya %2 yang bisa dimainkan, jadi ia beralih ke %3.</translation>
    </message>
    <message>
        <source>a card that leaves the total alone</source>
        <translation>kartu yang tidak mengubah total</translation>
    </message>
    <message>
        <source>Playing %1 saves the special card %2 for when the total is near 100.</source>
        <translation>Memainkan %1 menyimpan kartu spesial %2 untuk saat total mendekati 100.</translation>
    </message>
    <message>
        <source>Playing %1 gets rid of a larger card while it still fits under 100.</source>
        <translation>Memainkan %1 membuang kartu yang lebih besar selagi masih muat di bawah 100.</translation>
    </message>
    <message>
        <source>Playing %1 leaves the total at %2 instead of %3, so the next player has less room.</source>
        <translation>Memainkan %1 membuat total %2, bukan %3, sehingga ruang pemain berikutnya lebih sempit.</translation>
    </message>
    <message>
        <source>Playing %1 leaves the total at %2 instead of %3, so more ordinary cards still fit.</source>
        <translation>Memainkan %1 membuat total %2, bukan %3, sehingga lebih banyak kartu biasa yang masih muat.</translation>
    </message>
    <message>
        <source>Playing %1 keeps %2 for later.</source>
        <translation>Memainkan %1 menyisakan %2 untuk nanti.</translation>
    </message>
    <message>
        <source>The offer of %1 beat %2 of the %3 amounts that the box could hold.</source>
        <translation>Tawaran %1 mengalahkan %2 dari %3 jumlah yang mungkin ada di kotak itu.</translation>
    </message>
    <message>
        <source>The offer of %1 already beat %2 of the %3 amounts that the box could hold, and playing on was likely to give worse odds.</source>
        <translation>Tawaran %1 sudah mengalahkan %2 dari %3 jumlah yang mungkin ada di kotak itu, dan bermain terus cenderung memberi peluang yang lebih buruk.</translation>
    </message>
    <message>
        <source>The offer of %1 beat %2 of the %3 amounts that the box could hold, but playing on was likely to give better odds.</source>
        <translation>Tawaran %1 mengalahkan %2 dari %3 jumlah yang mungkin ada di kotak itu, tetapi bermain terus cenderung memberi peluang yang lebih baik.</translation>
    </message>
    <message>
        <source>the bot puts the offer&apos;s chance of winning at %1, and accepts only above %2.</source>
        <translation>bot menaksir peluang kemenangan tawaran itu %1, dan hanya menerima di atas %2.</translation>
    </message>
    <message>
        <source>the banker&apos;s formula sets the amount, with a bonus that is picked at random.</source>
        <translation>jumlahnya ditentukan rumus banker, dengan bonus yang dipilih secara acak.</translation>
    </message>
    <message>
        <source>of the amounts that the banker may offer, this one makes accepting or rejecting the hardest choice.</source>
        <translation>dari semua jumlah yang boleh ditawarkan banker, inilah yang paling menyulitkan pilihan antara terima dan tolak.</translation>
    </message>
    <message>
        <source>Chooses %1, which scored %2 on average in %3 simulated games.</source>
        <translation>Memilih %1, dengan skor rata-rata %2 dalam %3 permainan simulasi.</translation>
    </message>
    <message>
        <source>Plays %1, %2.</source>
        <translation>Memainkan %1, %2.</translation>
    </message>
    <message>
        <source>Pruning skipped %1 of the nodes.</source>
        <translation>Pemangkasan melewati %1 node.</translation>
    </message>
    <message>
        <source>which scores at least %1 at the end</source>
        <translation>dengan nilai akhir minimal %1</translation>
    </message>
    <message>
        <source>which scores %1 now, ignoring any reply</source>
        <translation>dengan nilai %1 sekarang, tanpa melihat balasan</translation>
    </message>
    <message>
        <source>which scores at least %1 after %2 moves</source>
        <translation>dengan nilai minimal %1 setelah %2 langkah</translation>
    </message>
    <message>
        <source>The search is over. %1&apos;s best move is %2, %3, counting %4.</source>
        <translation>Pencarian selesai. Langkah terbaik %1 adalah %2, %3, dihitung dari %4.</translation>
    </message>
    <message>
        <source>Casual greedy</source>
        <translation>Greedy santai</translation>
    </message>
    <message>
        <source>Plays like Greedy, but tries the cells in a random order, so its openings vary.</source>
        <translation>Bermain seperti Greedy, tetapi mencoba kotak dalam urutan acak, sehingga pembukaannya beragam.</translation>
    </message>
    <message>
        <source>In this mode, you can read the bots&apos; reasons when the game ends.</source>
        <translation>Dalam modus ini, alasan bot bisa Anda baca setelah permainan berakhir.</translation>
    </message>
    <message>
        <source>The reason would reveal something that only %1 knows.</source>
        <translation>Alasannya akan membuka sesuatu yang hanya diketahui %1.</translation>
    </message>
    <message>
        <source>The reason would reveal %1&apos;s role or cards.</source>
        <translation>Alasannya akan membuka peran atau kartu %1.</translation>
    </message>
    <message>
        <source>You can read it when this deal ends.</source>
        <translation>Anda bisa membacanya setelah babak ini berakhir.</translation>
    </message>
    <message>
        <source>You can read it when the game ends.</source>
        <translation>Anda bisa membacanya setelah permainan berakhir.</translation>
    </message>
    <message>
        <source>The next move that a bot weighs up will appear here.</source>
        <translation>Langkah berikutnya yang dipertimbangkan bot akan tampil di sini.</translation>
    </message>
    <message>
        <source>Very slow</source>
        <translation>Sangat lambat</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lambat</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Cepat</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Sangat cepat</translation>
    </message>
    <message>
        <source>This is an earlier position.</source>
        <translation>Ini posisi sebelumnya.</translation>
    </message>
    <message>
        <source>The game waits until you close the other window.</source>
        <translation>Permainan menunggu sampai Anda menutup jendela yang lain.</translation>
    </message>
    <message>
        <source>The game waits while you read.</source>
        <translation>Permainan menunggu selagi Anda membaca.</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation>Pemenang: %1</translation>
    </message>
    <message>
        <source>Winners: %1</source>
        <translation>Para pemenang: %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Permainan selesai</translation>
    </message>
    <message>
        <source>He plays first and thinks later.</source>
        <translation>Ia main dulu, berpikir belakangan.</translation>
    </message>
    <message>
        <source>She learned the rules this morning.</source>
        <translation>Ia baru belajar aturannya tadi pagi.</translation>
    </message>
    <message>
        <source>He trusts his luck more than any plan.</source>
        <translation>Ia lebih percaya nasib daripada rencana.</translation>
    </message>
    <message>
        <source>She plays for fun, and laughs when she loses.</source>
        <translation>Ia bermain untuk senang-senang, dan tertawa saat kalah.</translation>
    </message>
    <message>
        <source>He keeps one eye on his fishing line.</source>
        <translation>Sebelah matanya selalu mengawasi pancing.</translation>
    </message>
    <message>
        <source>She never worries about the next turn.</source>
        <translation>Ia tidak pernah memikirkan giliran berikutnya.</translation>
    </message>
    <message>
        <source>He hurries to finish before the school bell.</source>
        <translation>Ia buru-buru supaya selesai sebelum bel sekolah.</translation>
    </message>
    <message>
        <source>He plays by the book, every lunch break.</source>
        <translation>Ia bermain sesuai buku, setiap jam makan siang.</translation>
    </message>
    <message>
        <source>She has one method, and she keeps to it.</source>
        <translation>Ia punya satu cara, dan selalu memakainya.</translation>
    </message>
    <message>
        <source>He plays a quick, sensible game between rides.</source>
        <translation>Ia bermain cepat dan masuk akal sambil menunggu penumpang.</translation>
    </message>
    <message>
        <source>She prefers a plain move to a clever one.</source>
        <translation>Ia lebih suka langkah sederhana daripada yang licik.</translation>
    </message>
    <message>
        <source>He stays calm, whether he is ahead or behind.</source>
        <translation>Ia tetap tenang, baik unggul maupun tertinggal.</translation>
    </message>
    <message>
        <source>She knows the basics well, and uses them.</source>
        <translation>Ia menguasai dasar-dasarnya, dan memakainya.</translation>
    </message>
    <message>
        <source>He is steady, but you can surprise him.</source>
        <translation>Ia mantap, tetapi Anda bisa mengejutkannya.</translation>
    </message>
    <message>
        <source>She marks your mistakes like homework.</source>
        <translation>Ia memeriksa kesalahan Anda seperti memeriksa PR.</translation>
    </message>
    <message>
        <source>He plays hard, and gives nothing away.</source>
        <translation>Ia bermain keras, dan tidak memberi ampun.</translation>
    </message>
    <message>
        <source>She weighs each move like a market bargain.</source>
        <translation>Ia menimbang setiap langkah seperti menawar di pasar.</translation>
    </message>
    <message>
        <source>He is the champion of the coffee stall.</source>
        <translation>Ia juara di warung kopi.</translation>
    </message>
    <message>
        <source>She plays to win, and tells you so.</source>
        <translation>Ia bermain untuk menang, dan terus terang soal itu.</translation>
    </message>
    <message>
        <source>He waits patiently for you to slip.</source>
        <translation>Ia sabar menunggu Anda lengah.</translation>
    </message>
    <message>
        <source>She is polite, precise and hard to beat.</source>
        <translation>Ia santun, teliti, dan sulit dikalahkan.</translation>
    </message>
    <message>
        <source>He has seen every trick in sixty years of play.</source>
        <translation>Ia sudah melihat semua siasat selama enam puluh tahun bermain.</translation>
    </message>
    <message>
        <source>She offers you cake, and then takes the game.</source>
        <translation>Ia menyuguhi Anda kue, lalu merebut kemenangan.</translation>
    </message>
    <message>
        <source>She works out the odds before every move.</source>
        <translation>Ia menghitung peluang sebelum setiap langkah.</translation>
    </message>
    <message>
        <source>He says little, and misses less.</source>
        <translation>Ia jarang bicara, dan lebih jarang lagi keliru.</translation>
    </message>
    <message>
        <source>He thinks about the ending from the first move.</source>
        <translation>Ia memikirkan akhir permainan sejak langkah pertama.</translation>
    </message>
    <message>
        <source>She makes the hardest move look easy.</source>
        <translation>Ia membuat langkah tersulit tampak mudah.</translation>
    </message>
    <message>
        <source>He charts his course many moves ahead.</source>
        <translation>Ia merencanakan haluannya jauh ke depan.</translation>
    </message>
    <message>
        <source>Ladder: complete</source>
        <translation>Tangga: selesai</translation>
    </message>
    <message>
        <source>Ladder: %1 (%2/%3)</source>
        <translation>Tangga: %1 (%2/%3)</translation>
    </message>
    <message>
        <source>Also at the table: %1</source>
        <translation>Ikut bermain: %1</translation>
    </message>
    <message>
        <source>✓ Passed</source>
        <translation>✓ Lulus</translation>
    </message>
    <message>
        <source>Your next opponent</source>
        <translation>Lawan Anda berikutnya</translation>
    </message>
    <message>
        <source>Opponent %1</source>
        <translation>Lawan %1</translation>
    </message>
    <message>
        <source>Beat the previous opponent to meet this one.</source>
        <translation>Kalahkan lawan sebelumnya untuk bertemu lawan ini.</translation>
    </message>
    <message>
        <source>Play against %1</source>
        <translation>Main melawan %1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Tangga</translation>
    </message>
    <message>
        <source>You have reached the top of this game&apos;s ladder!</source>
        <translation>Anda telah mencapai puncak tangga permainan ini!</translation>
    </message>
    <message>
        <source>You move up the ladder. Your next opponent is %1 (%2).</source>
        <translation>Anda naik satu anak tangga. Lawan Anda berikutnya adalah %1 (%2).</translation>
    </message>
    <message>
        <source>✗ %1</source>
        <translation>✗ %1</translation>
    </message>
    <message>
        <source>You have made no choice that the expert can judge.</source>
        <translation>Anda belum membuat pilihan yang bisa dinilai ahli.</translation>
    </message>
    <message>
        <source>Against best play, this game was a loss before your first move.</source>
        <translation>Melawan permainan terbaik, Anda sudah kalah sebelum langkah pertama Anda.</translation>
    </message>
    <message>
        <source>Looking for your mistakes…</source>
        <translation>Mencari kesalahan Anda…</translation>
    </message>
    <message>
        <source>Each of your moves is compared with the expert&apos;s choice, using only what you could see.</source>
        <translation>Setiap langkah Anda dibandingkan dengan pilihan ahli, hanya dengan apa yang bisa Anda lihat.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Giliran Anda</translation>
    </message>
    <message>
        <source>Find a better move, and play it on the table.</source>
        <translation>Cari langkah yang lebih baik, lalu mainkan di meja.</translation>
    </message>
    <message>
        <source>Show me (H)</source>
        <translation>Tunjukkan (H)</translation>
    </message>
    <message>
        <source>Your try</source>
        <translation>Percobaan Anda</translation>
    </message>
    <message>
        <source>The expert is checking this move…</source>
        <translation>Ahli sedang memeriksa langkah ini…</translation>
    </message>
    <message>
        <source>You found the expert&apos;s move.</source>
        <translation>Anda menemukan langkah ahli.</translation>
    </message>
    <message>
        <source>That is about as good as the expert&apos;s move.</source>
        <translation>Langkah itu kira-kira sebaik langkah ahli.</translation>
    </message>
    <message>
        <source>Well done</source>
        <translation>Bagus</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Belum tepat</translation>
    </message>
    <message>
        <source>That is the move that you made in the game.</source>
        <translation>Itu langkah yang Anda mainkan dalam permainan.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Coba lagi</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Langkah yang lebih baik</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Ringkasan</translation>
    </message>
    <message>
        <source>Choices checked: %1. Mistakes found: %2.</source>
        <translation>Pilihan yang diperiksa: %1. Kesalahan yang ditemukan: %2.</translation>
    </message>
    <message>
        <source>Go through them again</source>
        <translation>Ulangi dari awal</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Langkah %1</translation>
    </message>
    <message>
        <source>Mistake %1 of %2</source>
        <translation>Kesalahan %1 dari %2</translation>
    </message>
    <message>
        <source>Move %1 of the game</source>
        <translation>Langkah ke-%1 dalam permainan</translation>
    </message>
    <message>
        <source>This is only a trial. Anything hidden that it reveals is a guess.</source>
        <translation>Ini hanya percobaan. Hal tersembunyi yang tampak di sini hanyalah tebakan.</translation>
    </message>
    <message>
        <source>This is only a trial.</source>
        <translation>Ini hanya percobaan.</translation>
    </message>
    <message>
        <source>Why? Your answer is ready</source>
        <translation>Mengapa? Jawabannya sudah siap</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Mengapa?</translation>
    </message>
    <message>
        <source>%1&apos;s move</source>
        <translation>Langkah %1</translation>
    </message>
    <message>
        <source>%1 had no other legal move.</source>
        <translation>%1 tidak punya langkah sah lain.</translation>
    </message>
    <message>
        <source>Going through %1&apos;s thinking again…</source>
        <translation>Menelusuri lagi pemikiran %1…</translation>
    </message>
    <message>
        <source>%1&apos;s thinking could not be rebuilt.</source>
        <translation>Pemikiran %1 tidak bisa disusun ulang.</translation>
    </message>
    <message>
        <source>%1&apos;s agent has changed since it made this move, so its reason is not known.</source>
        <translation>Agen %1 telah berubah sejak membuat langkah ini, jadi alasannya tidak diketahui.</translation>
    </message>
    <message>
        <source>%1 gave no reason for this move.</source>
        <translation>%1 tidak memberi alasan untuk langkah ini.</translation>
    </message>
    <message>
        <source>Show your cards first, and then open Review.</source>
        <translation>Tampilkan kartu Anda dahulu, lalu buka Tinjau.</translation>
    </message>
    <message>
        <source>Click to note your guess. Nobody else sees your guesses.</source>
        <translation>Klik untuk mencatat dugaan Anda. Pemain lain tidak bisa melihatnya.</translation>
    </message>
    <message>
        <source>Last attack: %1</source>
        <translation>Serangan terakhir: %1</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Pemenang</translation>
    </message>
    <message>
        <source>G, R</source>
        <translation>G, R</translation>
    </message>
    <message>
        <source>Choose a player, and change your guess at their role</source>
        <translation>Pilih pemain, dan ubah dugaan Anda tentang perannya</translation>
    </message>
    <message>
        <source>%1 loses a life.</source>
        <translation>%1 kehilangan satu nyawa.</translation>
    </message>
    <message>
        <source>%1 each lose a life.</source>
        <translation>%1 masing-masing kehilangan satu nyawa.</translation>
    </message>
    <message>
        <source>%1 dodges.</source>
        <translation>%1 mengelak.</translation>
    </message>
    <message>
        <source>Since the game began</source>
        <translation>Sejak permainan dimulai</translation>
    </message>
    <message>
        <source>Since your last turn</source>
        <translation>Sejak giliran terakhir Anda</translation>
    </message>
    <message>
        <source>%1 more in the log</source>
        <translation>%1 lagi di log</translation>
    </message>
    <message>
        <source>You are the Sheriff.</source>
        <translation>Anda adalah Sheriff.</translation>
    </message>
    <message>
        <source>You are a Deputy.</source>
        <translation>Anda adalah Deputy.</translation>
    </message>
    <message>
        <source>You are an Outlaw.</source>
        <translation>Anda adalah Outlaw.</translation>
    </message>
    <message>
        <source>You are the Renegade.</source>
        <translation>Anda adalah Renegade.</translation>
    </message>
    <message>
        <source>Your character is %1.</source>
        <translation>Karakter Anda adalah %1.</translation>
    </message>
    <message>
        <source>The other players secretly have these roles:</source>
        <translation>Pemain lain diam-diam memegang peran ini:</translation>
    </message>
    <message>
        <source>%1 is the Sheriff. The other players secretly have these roles:</source>
        <translation>%1 adalah Sheriff. Pemain lain diam-diam memegang peran ini:</translation>
    </message>
    <message>
        <source>Click or press Enter to begin.</source>
        <translation>Klik atau tekan Enter untuk mulai.</translation>
    </message>
    <message>
        <source>Role?</source>
        <translation>Peran?</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>Attacked</source>
        <translation>Sasaran</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>Your guess: %1.</source>
        <translation>Dugaan Anda: %1.</translation>
    </message>
    <message>
        <source>Role: %1.</source>
        <translation>Peran: %1.</translation>
    </message>
    <message>
        <source>%1 (%2) is out.</source>
        <translation>%1 (%2) sudah tersingkir.</translation>
    </message>
    <message>
        <source>%1 (%2) has %3 of %4 lives, and a hand of %5.</source>
        <translation>%1 (%2) punya %3 dari %4 nyawa, dan %5 kartu di tangan.</translation>
    </message>
    <message>
        <source>In play: %1.</source>
        <translation>Di meja: %1.</translation>
    </message>
    <message>
        <source>Attacked: %1.</source>
        <translation>Pernah menyerang: %1.</translation>
    </message>
    <message>
        <source>Your shots reach distance %1.</source>
        <translation>Tembakan Anda menjangkau jarak %1.</translation>
    </message>
    <message>
        <source>Shoot a player within your reach.</source>
        <translation>Tembak pemain dalam jangkauan.</translation>
    </message>
    <message>
        <source>Dodge a shot that is aimed at you.</source>
        <translation>Hindari tembakan ke arah Anda.</translation>
    </message>
    <message>
        <source>Regain one life.</source>
        <translation>Pulihkan satu nyawa.</translation>
    </message>
    <message>
        <source>Everyone regains one life.</source>
        <translation>Semua pemain pulih satu nyawa.</translation>
    </message>
    <message>
        <source>Everyone picks a card. You pick first.</source>
        <translation>Semua memilih satu kartu. Anda lebih dulu.</translation>
    </message>
    <message>
        <source>Steal a card from a player at distance 1.</source>
        <translation>Curi satu kartu dari pemain berjarak 1.</translation>
    </message>
    <message>
        <source>Make any player discard a card.</source>
        <translation>Paksa siapa pun membuang satu kartu.</translation>
    </message>
    <message>
        <source>Shoot all the other players.</source>
        <translation>Tembak semua pemain lain.</translation>
    </message>
    <message>
        <source>The others discard a BANG! or lose a life.</source>
        <translation>Yang lain membuang BANG! atau hilang 1 nyawa.</translation>
    </message>
    <message>
        <source>Trade BANG! cards. The loser loses a life.</source>
        <translation>Adu kartu BANG! Yang kalah hilang 1 nyawa.</translation>
    </message>
    <message>
        <source>Turn up a heart to dodge a shot.</source>
        <translation>Buka kartu hati untuk mengelak.</translation>
    </message>
    <message>
        <source>You see the others 1 closer.</source>
        <translation>Jarak Anda ke pemain lain berkurang 1.</translation>
    </message>
    <message>
        <source>The others see you 1 farther away.</source>
        <translation>Jarak pemain lain ke Anda bertambah 1.</translation>
    </message>
    <message>
        <source>A player will probably lose a turn.</source>
        <translation>Satu pemain bisa kehilangan giliran.</translation>
    </message>
    <message>
        <source>It goes round until it costs someone 3 lives.</source>
        <translation>Berkeliling sampai merenggut 3 nyawa.</translation>
    </message>
    <message>
        <source>Play any number of BANG! cards at reach 1.</source>
        <translation>Mainkan BANG! tanpa batas, jangkauan 1.</translation>
    </message>
    <message>
        <source>Draws a card for each life that he loses.</source>
        <translation>Menarik satu kartu tiap kehilangan nyawa.</translation>
    </message>
    <message>
        <source>Draws a third card if his second is red.</source>
        <translation>Menarik kartu ketiga jika yang kedua merah.</translation>
    </message>
    <message>
        <source>Can swap BANG! and Missed! cards.</source>
        <translation>Boleh menukar fungsi BANG! dan Missed!</translation>
    </message>
    <message>
        <source>Takes a card from anyone who hurts him.</source>
        <translation>Mengambil kartu dari pemain yang melukainya.</translation>
    </message>
    <message>
        <source>Can draw his first card from another hand.</source>
        <translation>Kartu pertamanya boleh dari tangan pemain lain.</translation>
    </message>
    <message>
        <source>Always has a Barrel.</source>
        <translation>Selalu punya Barrel.</translation>
    </message>
    <message>
        <source>Draws three cards and keeps two.</source>
        <translation>Menarik tiga kartu dan menyimpan dua.</translation>
    </message>
    <message>
        <source>Turns up two cards for a check, and picks one.</source>
        <translation>Membuka dua kartu saat cek, lalu memilih satu.</translation>
    </message>
    <message>
        <source>The others see him 1 farther away.</source>
        <translation>Jarak pemain lain kepadanya bertambah 1.</translation>
    </message>
    <message>
        <source>Can draw his first card from the discard pile.</source>
        <translation>Kartu pertamanya boleh dari buangan.</translation>
    </message>
    <message>
        <source>Sees the others 1 closer.</source>
        <translation>Jaraknya ke pemain lain berkurang 1.</translation>
    </message>
    <message>
        <source>Can discard two cards to regain a life.</source>
        <translation>Boleh membuang dua kartu demi satu nyawa.</translation>
    </message>
    <message>
        <source>His BANG! must be dodged twice.</source>
        <translation>BANG! darinya harus dielakkan dua kali.</translation>
    </message>
    <message>
        <source>Draws a card when her hand is empty.</source>
        <translation>Menarik satu kartu saat tangannya kosong.</translation>
    </message>
    <message>
        <source>Takes the cards of eliminated players.</source>
        <translation>Mengambil kartu pemain yang tersingkir.</translation>
    </message>
    <message>
        <source>Can play any number of BANG! cards.</source>
        <translation>Boleh memainkan BANG! tanpa batas.</translation>
    </message>
    <message>
        <source>Tip: a Missed! or a Beer can save your life, so keep them if you can.</source>
        <translation>Tips: Missed! atau Beer bisa menyelamatkan nyawa Anda, jadi simpanlah jika bisa.</translation>
    </message>
    <message>
        <source>Tip: a player who shoots at you is probably not on your side.</source>
        <translation>Tips: pemain yang menembak Anda mungkin bukan kawan Anda.</translation>
    </message>
    <message>
        <source>Tip: blue cards stay in front of you and keep working. You can shoot the players whose distance is in bold.</source>
        <translation>Tips: kartu biru tetap di depan Anda dan terus berlaku. Anda bisa menembak pemain yang jaraknya dicetak tebal.</translation>
    </message>
    <message>
        <source>Tip: each seat shows whom it has attacked. Whoever attacks the Sheriff is probably an Outlaw.</source>
        <translation>Tips: tiap kursi menunjukkan siapa yang pernah diserangnya. Penyerang Sheriff kemungkinan besar Outlaw.</translation>
    </message>
    <message>
        <source>Tip: click a player&apos;s “?” to note your guess at their role, or press G and then R.</source>
        <translation>Tips: klik “?” seorang pemain untuk mencatat dugaan Anda tentang perannya, atau tekan G lalu R.</translation>
    </message>
    <message>
        <source>Click Play or press Enter to play %1.</source>
        <translation>Klik Main atau tekan Enter untuk memainkan %1.</translation>
    </message>
    <message>
        <source>You have selected %1, which you can&apos;t play now.</source>
        <translation>Anda memilih %1, yang tidak bisa dimainkan sekarang.</translation>
    </message>
    <message>
        <source>1 to 6</source>
        <translation>1 sampai 6</translation>
    </message>
    <message>
        <source>Select your next pair, triple, straight, flush, full house or four of a kind</source>
        <translation>Pilih pasangan, tris, straight, flush, full house, atau four of a kind Anda berikutnya</translation>
    </message>
    <message>
        <source>Shift+Left, Shift+Right</source>
        <translation>Shift+Kiri, Shift+Kanan</translation>
    </message>
    <message>
        <source>Move the highlighted card, or the selected cards, along your hand</source>
        <translation>Geser kartu yang disorot, atau kartu yang dipilih, di tangan Anda</translation>
    </message>
    <message>
        <source>Select your next combination of this kind  (%1)</source>
        <translation>Pilih kombinasi Anda berikutnya dari jenis ini  (%1)</translation>
    </message>
    <message>
        <source>You have %1, and can play one now.</source>
        <translation>Anda punya %1, dan bisa memainkan salah satunya sekarang.</translation>
    </message>
    <message>
        <source>You have %1.</source>
        <translation>Anda punya %1.</translation>
    </message>
    <message>
        <source>%1 plays next</source>
        <translation>Lanjut ke %1</translation>
    </message>
    <message>
        <source>Choose who plays next</source>
        <translation>Pilih pemain berikutnya</translation>
    </message>
    <message>
        <source>Chapter %2: %3 · %1</source>
        <translation>Bab %2: %3 · %1</translation>
    </message>
    <message>
        <source>You win by taking home more money than the other contestant, from an offer or from your box.</source>
        <translation>Anda menang jika membawa pulang lebih banyak uang daripada kontestan lain, dari tawaran atau kotak Anda.</translation>
    </message>
    <message>
        <source>Win this game by keeping the larger amount: the offer or your box. If the two games are level, more money wins.</source>
        <translation>Anda menang jika mendapat yang lebih besar: tawaran atau kotak. Jika dua permainan imbang, uang menentukan.</translation>
    </message>
    <message>
        <source>Win this game by leaving the contestant the smaller amount. If the two games are level, more money wins.</source>
        <translation>Anda menang jika kontestan mendapat yang lebih kecil. Jika dua permainan imbang, uang menentukan.</translation>
    </message>
    <message>
        <source>You win if the contestant ends up with the smaller amount: your offer, or the money in the held box.</source>
        <translation>Anda menang jika kontestan mendapat yang lebih kecil: tawaran Anda, atau isi kotak yang dipegangnya.</translation>
    </message>
    <message>
        <source>You win by opening all 25 boxes in time, or else by keeping the larger amount: the one offer or your box.</source>
        <translation>Anda menang jika sempat membuka 25 kotak, atau mendapat yang lebih besar: tawaran atau isi kotak Anda.</translation>
    </message>
    <message>
        <source>You win if you end up with the larger amount: the banker&apos;s offer, or the money in your box.</source>
        <translation>Anda menang jika mendapat yang lebih besar: tawaran banker, atau isi kotak Anda.</translation>
    </message>
    <message>
        <source>What is in the box?</source>
        <translation>Apa isi kotaknya?</translation>
    </message>
    <message>
        <source>There is no going back now. Let us open your box!</source>
        <translation>Keputusan sudah bulat. Mari kita buka kotak Anda!</translation>
    </message>
    <message>
        <source>Quiet, please! That is the banker on the telephone.</source>
        <translation>Harap tenang! Banker sedang menelepon.</translation>
    </message>
    <message>
        <source>That box held %1, and the crowd murmurs. It could have been worse.</source>
        <translation>Kotak itu berisi %1, dan penonton bergumam. Untung bukan yang lebih besar.</translation>
    </message>
    <message>
        <source>Oh no, %1! That was the biggest prize left, and I can hear the banker laughing.</source>
        <translation>Aduh, %1! Itu hadiah terbesar yang tersisa, dan saya bisa mendengar banker tertawa.</translation>
    </message>
    <message>
        <source>Only %1, the smallest amount left! Listen to that applause!</source>
        <translation>Hanya %1, nilai terkecil yang tersisa! Dengarkan tepuk tangan itu!</translation>
    </message>
    <message>
        <source>There goes %1, and nobody will miss it. The big prizes are still in play.</source>
        <translation>%1 melayang, dan tak ada yang menyesalinya. Hadiah yang lebih besar masih ada.</translation>
    </message>
    <message>
        <source>Tolak again! This is the last round. Open three more boxes, and only one other will be left beside yours.</source>
        <translation>Tolak lagi! Ini ronde terakhir. Buka tiga kotak lagi, dan hanya satu yang akan tersisa selain kotak Anda.</translation>
    </message>
    <message>
        <source>You refuse me? Very well. Open three more, and we shall see who is sorry.</source>
        <translation>Anda menolak saya? Baiklah. Buka tiga lagi, dan kita lihat siapa yang menyesal.</translation>
    </message>
    <message>
        <source>Tolak, you say. I have written that down, and I have underlined it.</source>
        <translation>Tolak, kata Anda. Sudah saya catat, dan sudah saya garis bawahi.</translation>
    </message>
    <message>
        <source>Keep your box, then. I have a pot of tea here, and all night to wait.</source>
        <translation>Simpan saja kotak itu. Saya punya sepoci teh di sini, dan bisa menunggu semalaman.</translation>
    </message>
    <message>
        <source>Two boxes are left, and this is the last offer. The whole room is holding its breath. Terima, atau tolak?</source>
        <translation>Tinggal dua kotak, dan inilah tawaran terakhir. Semua penonton menahan napas. Terima, atau tolak?</translation>
    </message>
    <message>
        <source>Last time I said %1. You see how generous I am becoming? It may not last.</source>
        <translation>Tadi saya menawar %1. Lihat betapa saya makin murah hati? Ini belum tentu bertahan lama.</translation>
    </message>
    <message>
        <source>You could have had %1. I am afraid that your box has lost some of its charm.</source>
        <translation>Tadi Anda bisa mendapat %1. Sayang, kotak Anda sudah tidak semenarik tadi.</translation>
    </message>
    <message>
        <source>The offer and the box are exactly equal! In all my years on this stage, I have never seen a draw.</source>
        <translation>Tawaran dan isi kotak persis sama! Bertahun-tahun di panggung ini, baru sekarang saya melihat hasil seri.</translation>
    </message>
    <message>
        <source>Welcome to the night market! The monsoon took the roof off your aunt&apos;s food stall, and one of these boxes could replace it. You have only the money tree, the two lists beside the boxes, to guide you.</source>
        <translation>Selamat datang di pasar malam! Badai menerbangkan atap warung bibi Anda, dan salah satu kotak ini bisa menggantinya. Pemandu Anda hanya money tree, dua daftar di samping kotak-kotak.</translation>
    </message>
    <message>
        <source>Another hopeful face. I have bought boxes at this market for twenty years, and I still have my roof. Open three, and then I will call.</source>
        <translation>Satu lagi wajah penuh harap. Sudah dua puluh tahun saya membeli kotak di pasar ini, dan atap saya masih utuh. Buka tiga, lalu saya akan menelepon.</translation>
    </message>
    <message>
        <source>Here is my price. I have even marked it on the money tree. Count the amounts below it, if you think that counting will help.</source>
        <translation>Ini harga saya. Saya bahkan menandainya di money tree. Hitung saja nilai yang lebih kecil, kalau menurut Anda menghitung ada gunanya.</translation>
    </message>
    <message>
        <source>You beat the banker! Your aunt is already choosing roof tiles. As the lamps go out, she hands you the stall&apos;s old notebook: “Next time, write it all down.”</source>
        <translation>Anda mengalahkan banker! Bibi Anda sudah mulai memilih genteng. Saat lampu dipadamkan, ia memberi Anda buku catatan tua warungnya: “Lain kali, catat semuanya.”</translation>
    </message>
    <message>
        <source>This one is mine. Tell your aunt to buy a bucket for the rain. The market opens again tomorrow, and next time you might bring a notebook.</source>
        <translation>Kali ini saya menang. Suruh bibi Anda membeli ember untuk menadah hujan. Besok pasar buka lagi, dan lain kali bawalah buku catatan.</translation>
    </message>
    <message>
        <source>Tonight we fill the town hall! Our contestant has ruled an old notebook into a table of who wins with every box and every offer. Open Panels to read this table, the TPK.</source>
        <translation>Malam ini balai kota penuh! Kontestan kita menggarisi buku catatan tua menjadi tabel pemenang untuk setiap kotak dan setiap tawaran. Buka Panel untuk membaca tabel ini, yaitu TPK.</translation>
    </message>
    <message>
        <source>You brought homework to a game show? How sweet. I can smell the fried shallots on it from here.</source>
        <translation>Anda membawa PR ke acara kuis? Manis sekali. Bau bawang gorengnya tercium sampai sini.</translation>
    </message>
    <message>
        <source>I had six prices to choose from, and you have a column for each. Do take your time. The hall is rented by the hour.</source>
        <translation>Saya punya enam pilihan harga, dan Anda punya satu kolom untuk masing-masing. Santai saja. Gedung ini disewa per jam.</translation>
    </message>
    <message>
        <source>The notebook wins! Half the town wants a copy, and the radio station wants you on Saturday. But on the radio, there is no time to read six columns.</source>
        <translation>Buku catatan menang! Separuh kota ingin menyalinnya, dan stasiun radio mengundang Anda hari Sabtu. Tetapi di radio, tidak ada waktu untuk membaca enam kolom.</translation>
    </message>
    <message>
        <source>All those columns, and I still won. A table tells you your chances, my friend. It never promised you the box.</source>
        <translation>Kolom sebanyak itu, dan saya tetap menang. Tabel hanya memberi tahu peluang Anda, Kawan. Tabel tidak pernah menjanjikan isi kotak.</translation>
    </message>
    <message>
        <source>We are live on the radio, and the whole province is listening! Our contestant has learned to fold the notebook, so that only the column of the real offer shows. You can read it in Panels.</source>
        <translation>Kita mengudara langsung, dan seluruh provinsi mendengarkan! Kontestan kita kini melipat buku catatannya, sehingga hanya kolom tawaran yang sebenarnya terlihat. Anda bisa membacanya di Panel.</translation>
    </message>
    <message>
        <source>Listeners, that rustling is my opponent, folding away five sixths of a notebook. I admit that it makes me a little nervous.</source>
        <translation>Para pendengar, bunyi gemerisik itu adalah lawan saya yang melipat lima perenam buku catatannya. Saya akui, saya agak gugup.</translation>
    </message>
    <message>
        <source>One offer, one column. You used to take much longer over this, and I liked you better then.</source>
        <translation>Satu tawaran, satu kolom. Dulu Anda jauh lebih lama berpikir, dan saya lebih suka Anda yang dulu.</translation>
    </message>
    <message>
        <source>What a broadcast! A retired maths teacher has just phoned in with a question for you: “Why judge only this offer, when a better one may be coming?”</source>
        <translation>Siaran yang luar biasa! Seorang pensiunan guru matematika baru saja menelepon dan bertanya kepada Anda: “Mengapa hanya menilai tawaran ini, padahal yang lebih baik mungkin menyusul?”</translation>
    </message>
    <message>
        <source>And the whole province heard it. You study each of my offers so carefully, but do you ever wonder about the next one?</source>
        <translation>Dan seluruh provinsi mendengarnya. Anda meneliti setiap tawaran saya dengan cermat, tetapi pernahkah Anda memikirkan tawaran berikutnya?</translation>
    </message>
    <message>
        <source>Lights, cameras, television! A retired teacher has helped our contestant to work the game out backwards, from the last box to the first. That exact answer is now in Panels, beside the TPK.</source>
        <translation>Lampu, kamera, televisi! Seorang pensiunan guru membantu kontestan kita menghitung permainan ini mundur, dari kotak terakhir sampai yang pertama. Jawaban eksak itu kini ada di Panel, di samping TPK.</translation>
    </message>
    <message>
        <source>They tell me that you have counted offers that I have not even made yet. That is very rude. I was saving those.</source>
        <translation>Katanya Anda sudah menghitung tawaran yang bahkan belum saya ajukan. Tidak sopan sekali. Padahal itu saya simpan untuk nanti.</translation>
    </message>
    <message>
        <source>Here is my offer. You are looking straight past it, aren&apos;t you? Nobody has ever done that to my money.</source>
        <translation>Ini tawaran saya. Anda malah memandang jauh ke depan, ya? Belum pernah ada yang begitu terhadap uang saya.</translation>
    </message>
    <message>
        <source>You are through to the final in Jakarta! But wait: your notebook was on this desk a moment ago, and the banker has left in a hurry.</source>
        <translation>Anda lolos ke final di Jakarta! Tapi tunggu: buku catatan Anda tadi ada di meja ini, dan banker pergi terburu-buru.</translation>
    </message>
    <message>
        <source>I win, and yet my hands are shaking. That is an interesting notebook. You won&apos;t mind if I borrow it for one evening.</source>
        <translation>Saya menang, tetapi tangan saya gemetar. Buku catatan yang menarik. Anda tentu tidak keberatan saya pinjam semalam.</translation>
    </message>
    <message>
        <source>This is the final, and your aunt is in the front row! The banker has returned your notebook with every page read. Tonight no offer will be above the middle amount that is left.</source>
        <translation>Inilah babak final, dan bibi Anda duduk di baris terdepan! Banker mengembalikan buku catatan Anda setelah membaca setiap halamannya. Malam ini tidak ada tawaran yang melebihi nilai tengah yang tersisa.</translation>
    </message>
    <message>
        <source>It was a fine read. In twenty years, nobody else has made me change my prices. Now at best you have the toss of a coin.</source>
        <translation>Bacaan yang bagus. Selama dua puluh tahun, belum ada orang lain yang membuat saya mengubah harga. Kini peluang Anda paling banter seperti melempar koin.</translation>
    </message>
    <message>
        <source>Stingy, isn&apos;t it? You taught me that. I cannot take away your good judgement, so I have taken away the good offers.</source>
        <translation>Pelit, bukan? Anda yang mengajari saya. Saya tidak bisa merampas akal sehat Anda, jadi saya rampas tawaran yang bagus.</translation>
    </message>
    <message>
        <source>You are the champion! The stall gets its new roof, and the first customer under it is the banker, who asks for the soup and, for once, pays the full price.</source>
        <translation>Andalah juaranya! Warung itu mendapat atap baru, dan pelanggan pertamanya adalah banker, yang memesan soto dan, sekali ini, membayar harga penuh.</translation>
    </message>
    <message>
        <source>The coin fell my way, and that is all it was. Judge yourself by your decisions, not by the box. Now, does your aunt&apos;s stall need an investor?</source>
        <translation>Koinnya berpihak kepada saya, itu saja. Nilailah diri Anda dari keputusan Anda, bukan dari isi kotak. Omong-omong, apakah warung bibi Anda butuh investor?</translation>
    </message>
    <message>
        <source>Contestant</source>
        <translation>Kontestan</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>Pemandu</translation>
    </message>
    <message>
        <source>A card of level %1 that you do not have.</source>
        <translation>Kartu level %1 yang belum Anda miliki.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 dari %2</translation>
    </message>
    <message>
        <source>Your prize</source>
        <translation>Hadiah Anda</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Kartu Anda</translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Album (%1 new)</source>
        <translation>Album (%1 baru)</translation>
    </message>
    <message>
        <source>%1 goes first</source>
        <translation>%1 jalan lebih dulu</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Skor: %1</translation>
    </message>
    <message>
        <source>Select a card in your hand, counting from the top left</source>
        <translation>Pilih kartu di tangan Anda, dihitung dari kiri atas</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Tingkat</translation>
    </message>
    <message>
        <source>Other agents</source>
        <translation>Agen lain</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Rincian</translation>
    </message>
    <message>
        <source>Hide the result</source>
        <translation>Sembunyikan hasil</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Lihat kembali</translation>
    </message>
    <message>
        <source>Beat each opponent to meet a stronger one</source>
        <translation>Kalahkan setiap lawan untuk bertemu lawan yang lebih kuat</translation>
    </message>
    <message>
        <source>Win a game to meet the next opponent. Against the last one, a draw is enough. A game does not count if you see hidden cards, use a hint or take a move back.</source>
        <translation>Menangkan satu permainan untuk bertemu lawan berikutnya. Melawan yang terakhir, seri sudah cukup. Permainan tidak dihitung jika Anda melihat kartu tersembunyi, memakai petunjuk, atau mengurungkan langkah.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Kesulitan</translation>
    </message>
    <message>
        <source>Give every bot this level</source>
        <translation>Berikan tingkat ini kepada semua bot</translation>
    </message>
    <message>
        <source>Choose each seat</source>
        <translation>Atur tiap kursi</translation>
    </message>
    <message>
        <source>Seat another person, any agent, or your own program</source>
        <translation>Dudukkan orang lain, agen apa pun, atau program Anda sendiri</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Bisukan</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Show me the better move</source>
        <translation>Tunjukkan langkah yang lebih baik</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Kembali ke permainan</translation>
    </message>
    <message>
        <source>See why the bot made its move (W)</source>
        <translation>Lihat alasan bot memilih langkahnya (W)</translation>
    </message>
    <message>
        <source>Show the steps</source>
        <translation>Tampilkan tahapannya</translation>
    </message>
    <message>
        <source>Earlier move</source>
        <translation>Langkah sebelumnya</translation>
    </message>
    <message>
        <source>Later move</source>
        <translation>Langkah sesudahnya</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Yang terjadi</translation>
    </message>
    <message>
        <source>Attacks and other plays will be listed here.</source>
        <translation>Serangan dan langkah lain akan dicatat di sini.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Semua</translation>
    </message>
    <message>
        <source>Sort your hand, or drag its cards into any order  (S)</source>
        <translation>Urutkan kartu Anda, atau seret ke urutan mana pun  (S)</translation>
    </message>
    <message>
        <source>Held box</source>
        <translation>Kotak pilihan</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Baru</translation>
    </message>
    <message>
        <source>She may use a BANG! as a Missed!, and a Missed! as a BANG!</source>
        <translation>Ia boleh memakai BANG! sebagai Missed!, dan Missed! sebagai BANG!</translation>
    </message>
    <message>
        <source>%1 plays Indians! Discard a BANG!, or lose a life.</source>
        <translation>%1 memainkan Indians! Buang satu BANG!, atau Anda kehilangan nyawa.</translation>
    </message>
    <message>
        <source>who played a Gatling or Indians!</source>
        <translation>siapa memainkan Gatling atau Indians!</translation>
    </message>
    <message>
        <source>%3 has to discard %2.</source>
        <translation>%3 harus membuang %2.</translation>
    </message>
    <message>
        <source>Who wins if the offer is accepted: B, the banker; K, the contestant; S, a draw.</source>
        <translation>Pemenang jika tawaran diterima: B, banker; K, kontestan; S, seri.</translation>
    </message>
    <message>
        <source>Who wins if the offer is rejected: B, the banker; K, the contestant; S, a draw.</source>
        <translation>Pemenang jika tawaran ditolak: B, banker; K, kontestan; S, seri.</translation>
    </message>
    <message>
        <source>No clear mistakes found</source>
        <translation>Tidak ditemukan kesalahan yang jelas</translation>
    </message>
    <message>
        <source>play %1</source>
        <translation>mainkan %1</translation>
    </message>
    <message>
        <source>answer with %1</source>
        <translation>jawab dengan %1</translation>
    </message>
    <message>
        <source>discard %1</source>
        <translation>buang %1</translation>
    </message>
    <message>
        <source>pick %1</source>
        <translation>pilih %1</translation>
    </message>
    <message>
        <source>put back %1</source>
        <translation>kembalikan %1</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>ambil %1</translation>
    </message>
    <message>
        <source>turn up a card</source>
        <translation>buka satu kartu</translation>
    </message>
    <message>
        <source>give up</source>
        <translation>menyerah</translation>
    </message>
    <message>
        <source>take the hit</source>
        <translation>terima serangan</translation>
    </message>
    <message>
        <source>end the turn</source>
        <translation>akhiri giliran</translation>
    </message>
    <message>
        <source>As the Renegade, you need the Sheriff alive until the others are out.</source>
        <translation>Sebagai Renegade, Anda perlu Sheriff tetap hidup sampai yang lain tersingkir.</translation>
    </message>
    <message>
        <source>From the play so far, the chance that %1 is your enemy is %2.</source>
        <translation>Dari permainan sejauh ini, peluang bahwa %1 adalah musuh Anda sebesar %2.</translation>
    </message>
    <message>
        <source>%1 is your enemy.</source>
        <translation>%1 adalah musuh Anda.</translation>
    </message>
    <message>
        <source>%1 is on your side.</source>
        <translation>%1 ada di pihak Anda.</translation>
    </message>
    <message>
        <source>This move attacks %1, whose lives are at %2 of %3.</source>
        <translation>Langkah ini menyerang %1, yang nyawanya %2 dari %3.</translation>
    </message>
    <message>
        <source>This move costs %1 their %4.</source>
        <translation>Langkah ini membuat %1 kehilangan %4.</translation>
    </message>
    <message>
        <source>This move costs %1 a card from their hand.</source>
        <translation>Langkah ini membuat %1 kehilangan satu kartu di tangan.</translation>
    </message>
    <message>
        <source>This move will probably cost %1 their next turn.</source>
        <translation>Langkah ini kemungkinan besar membuat %1 kehilangan giliran berikutnya.</translation>
    </message>
    <message>
        <source>It brings no new player within your reach.</source>
        <translation>Tidak ada pemain baru yang masuk jangkauan Anda.</translation>
    </message>
    <message>
        <source>It brings these players within your reach: %1.</source>
        <translation>Pemain berikut masuk jangkauan Anda: %1.</translation>
    </message>
    <message>
        <source>This move spends a card to defend a life. Your lives are at %1 of %2.</source>
        <translation>Langkah ini memakai satu kartu untuk mempertahankan nyawa. Nyawa Anda %1 dari %2.</translation>
    </message>
    <message>
        <source>This card decides the check.</source>
        <translation>Kartu ini menentukan hasil pemeriksaan.</translation>
    </message>
    <message>
        <source>You draw unseen cards, and nobody else loses one.</source>
        <translation>Anda menarik kartu yang belum terlihat, dan pemain lain tidak kehilangan kartu.</translation>
    </message>
    <message>
        <source>Your first card is %1, instead of an unseen card.</source>
        <translation>Kartu pertama Anda adalah %1, bukan kartu yang belum terlihat.</translation>
    </message>
    <message>
        <source>Turning up a card costs you nothing from your hand.</source>
        <translation>Membuka satu kartu tidak mengurangi kartu di tangan Anda.</translation>
    </message>
    <message>
        <source>You are out of the game.</source>
        <translation>Anda tersingkir dari permainan.</translation>
    </message>
    <message>
        <source>Your lives fall from %1 to %2.</source>
        <translation>Nyawa Anda turun dari %1 menjadi %2.</translation>
    </message>
    <message>
        <source>You play nothing more, and must discard %1 of your %2 cards.</source>
        <translation>Anda tidak memainkan kartu lagi, dan harus membuang %1 dari %2 kartu Anda.</translation>
    </message>
    <message>
        <source>You play nothing more, and keep your hand for a later turn.</source>
        <translation>Anda tidak memainkan kartu lagi, dan menyimpan kartu Anda untuk giliran nanti.</translation>
    </message>
    <message>
        <source>This move empties your hand.</source>
        <translation>Langkah ini menghabiskan kartu Anda.</translation>
    </message>
    <message>
        <source>Your hand does not shrink.</source>
        <translation>Kartu Anda tidak berkurang.</translation>
    </message>
    <message>
        <source>Your hand shrinks from %1 cards to %2.</source>
        <translation>Kartu Anda berkurang dari %1 menjadi %2.</translation>
    </message>
    <message>
        <source>If the deal ended then, your %1 cards would cost %2 points.</source>
        <translation>Jika babak berakhir saat itu, %1 kartu Anda berarti denda %2 poin.</translation>
    </message>
    <message>
        <source>Passes, because it has no play that beats the table.</source>
        <translation>Pass, karena tidak punya kombinasi yang mengalahkan kartu di meja.</translation>
    </message>
    <message>
        <source>Chooses %1, because that is its weakest play that beats the table.</source>
        <translation>Memilih %1, karena itu kombinasi terlemahnya yang mengalahkan kartu di meja.</translation>
    </message>
    <message>
        <source>Chooses %1 at random, as it always does when it leads.</source>
        <translation>Memilih %1 secara acak, seperti biasanya saat membuka.</translation>
    </message>
    <message>
        <source>With best play, this move and yours both lead to %1.</source>
        <translation>Dengan permainan terbaik, langkah ini dan langkah Anda sama-sama berakhir %1.</translation>
    </message>
    <message>
        <source>The expert puts your chances at %1 after this move, and at %2 after yours. That is too close to call yours a mistake.</source>
        <translation>Ahli menaksir peluang Anda %1 setelah langkah ini, dan %2 setelah langkah Anda. Selisihnya terlalu tipis untuk disebut kesalahan.</translation>
    </message>
    <message>
        <source>The expert played both moves out many times. On average, this move costs you %1 points, and yours costs %2.</source>
        <translation>Ahli memainkan kedua langkah berkali-kali. Rata-rata, Anda kehilangan %1 poin dengan langkah ini, dan %2 dengan langkah Anda.</translation>
    </message>
    <message>
        <source>That lowers your chances from %1 to %2.</source>
        <translation>Itu menurunkan peluang Anda dari %1 menjadi %2.</translation>
    </message>
    <message>
        <source>On average, that costs you %1 more points than the best move.</source>
        <translation>Rata-rata, Anda kehilangan %1 poin lebih banyak daripada dengan langkah terbaik.</translation>
    </message>
    <message>
        <source>With best play, that leads to %1.</source>
        <translation>Dengan permainan terbaik, itu berakhir %1.</translation>
    </message>
    <message>
        <source>%1 looked %2 moves ahead.</source>
        <translation>%1 melihat %2 langkah ke depan.</translation>
    </message>
    <message>
        <source>%1 looked ahead to the end of the game.</source>
        <translation>%1 melihat ke depan sampai akhir permainan.</translation>
    </message>
    <message>
        <source>%1 looked only at this move, and not at your answer.</source>
        <translation>%1 hanya melihat langkah ini, tanpa jawaban Anda.</translation>
    </message>
    <message>
        <source>At worst, this move leaves %1 %2 at that point, and no other move is safer.</source>
        <translation>Seburuk-buruknya, langkah ini membuat %1 %2 pada saat itu, dan tidak ada langkah lain yang lebih aman.</translation>
    </message>
    <message>
        <source>No other move came out better.</source>
        <translation>Tidak ada langkah lain yang hasilnya lebih baik.</translation>
    </message>
    <message>
        <source>%1 guessed the hidden cards and looked ahead. This move was best for that guess.</source>
        <translation>%1 menebak kartu yang tersembunyi lalu melihat ke depan. Langkah ini yang terbaik untuk tebakan itu.</translation>
    </message>
    <message>
        <source>%1 made %2 guesses at the hidden cards, and looked ahead in each. This move was best in %3 of them.</source>
        <translation>%1 membuat %2 tebakan atas kartu yang tersembunyi, dan melihat ke depan pada tiap tebakan. Langkah ini yang terbaik pada %3 di antaranya.</translation>
    </message>
    <message>
        <source>%1 saw no other move that was worth trying.</source>
        <translation>%1 tidak melihat langkah lain yang layak dicoba.</translation>
    </message>
    <message>
        <source>%1 tried %2 moves in %3 simulated games, and this move did best.</source>
        <translation>%1 mencoba %2 langkah dalam %3 permainan simulasi, dan langkah ini yang terbaik.</translation>
    </message>
    <message>
        <source>%1 tried %2 moves in %3 simulated games, and no move did clearly better than this one.</source>
        <translation>%1 mencoba %2 langkah dalam %3 permainan simulasi, dan tidak ada yang jelas lebih baik daripada langkah ini.</translation>
    </message>
    <message>
        <source>expected points</source>
        <translation>poin harapan</translation>
    </message>
    <message>
        <source>You lose %1 for the rest of the game.</source>
        <translation>Anda kehilangan %1 sampai permainan berakhir.</translation>
    </message>
    <message>
        <source>The total is then %1, and you keep no special card.</source>
        <translation>Totalnya menjadi %1, dan Anda tidak menyimpan kartu spesial.</translation>
    </message>
    <message>
        <source>The total is then %1, and you keep these special cards: %2.</source>
        <translation>Totalnya menjadi %1, dan Anda menyimpan kartu spesial berikut: %2.</translation>
    </message>
    <message>
        <source>Chance table</source>
        <translation>Tabel peluang</translation>
    </message>
    <message>
        <source>offer %1</source>
        <translation>tawarkan %1</translation>
    </message>
    <message>
        <source>accept %1</source>
        <translation>terima %1</translation>
    </message>
    <message>
        <source>reject %1</source>
        <translation>tolak %1</translation>
    </message>
    <message>
        <source>Accepting wins if your box holds less than the offer.</source>
        <translation>Menerima berarti menang jika isi kotak Anda lebih kecil daripada tawaran.</translation>
    </message>
    <message>
        <source>Rejecting the last offer wins if your box holds more than the offer.</source>
        <translation>Menolak tawaran terakhir berarti menang jika isi kotak Anda lebih besar daripada tawaran.</translation>
    </message>
    <message>
        <source>Rejecting opens more boxes, and brings a new offer.</source>
        <translation>Menolak berarti membuka kotak lagi, lalu mendapat tawaran baru.</translation>
    </message>
    <message>
        <source>This offer beats %1 of the %2 amounts that the contestant&apos;s box could hold.</source>
        <translation>Tawaran ini melebihi %1 dari %2 nilai yang mungkin ada di kotak kontestan.</translation>
    </message>
    <message>
        <source>the card %1</source>
        <translation>kartu %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 dan %2</translation>
    </message>
    <message>
        <source>No empty cell is left beside your card.</source>
        <translation>Tidak ada lagi kotak kosong di samping kartu Anda.</translation>
    </message>
    <message>
        <source>This move flips no card.</source>
        <translation>Langkah ini tidak membalik kartu.</translation>
    </message>
    <message>
        <source>This move flips %1.</source>
        <translation>Langkah ini membalik %1.</translation>
    </message>
    <message>
        <source>%1&apos;s best answer, %2, flips no card.</source>
        <translation>Jawaban terbaik %1, yaitu %2, tidak membalik kartu.</translation>
    </message>
    <message>
        <source>%1&apos;s best answer, %2, flips %3.</source>
        <translation>Jawaban terbaik %1, yaitu %2, membalik %3.</translation>
    </message>
    <message>
        <source>level on cards</source>
        <translation>imbang dalam jumlah kartu</translation>
    </message>
    <message>
        <source>%1 cards ahead</source>
        <translation>unggul %1 kartu</translation>
    </message>
    <message>
        <source>%1 cards behind</source>
        <translation>tertinggal %1 kartu</translation>
    </message>
    <message>
        <source>Plays %1, because no other move flips more cards right now.</source>
        <translation>Memainkan %1, karena tidak ada langkah lain yang membalik lebih banyak kartu saat ini.</translation>
    </message>
    <message>
        <source>Plays %1, the first move that it tried, because no move flips a card.</source>
        <translation>Memainkan %1, langkah pertama yang dicobanya, karena tidak ada langkah yang membalik kartu.</translation>
    </message>
    <message>
        <source>Plays %1, which did best on average over %2 guesses at the hidden cards.</source>
        <translation>Memainkan %1, yang rata-rata terbaik pada %2 tebakan atas kartu yang tersembunyi.</translation>
    </message>
    <message>
        <source>See the bots&apos; thinking</source>
        <translation>Lihat pemikiran bot</translation>
    </message>
    <message>
        <source>Good play can still lose to luck, or to cards that you could not see.</source>
        <translation>Permainan yang baik tetap bisa kalah karena nasib, atau karena kartu yang tidak dapat Anda lihat.</translation>
    </message>
    <message>
        <source>The expert checked each of your choices, using only what you could see, and found no move that was clearly better.</source>
        <translation>Ahli memeriksa setiap pilihan Anda, hanya dengan apa yang dapat Anda lihat, dan tidak menemukan langkah yang jelas lebih baik.</translation>
    </message>
    <message>
        <source>Each of your choices was the one that the expert would have made, using only what you could see.</source>
        <translation>Setiap pilihan Anda sama dengan pilihan ahli, yang hanya memakai apa yang dapat Anda lihat.</translation>
    </message>
    <message>
        <source>That is not clearly better than your move in the game.</source>
        <translation>Itu tidak jelas lebih baik daripada langkah Anda dalam permainan.</translation>
    </message>
    <message>
        <source>The expert&apos;s choice</source>
        <translation>Pilihan ahli</translation>
    </message>
    <message>
        <source>Show the closest call</source>
        <translation>Lihat pilihan yang paling tipis</translation>
    </message>
    <message>
        <source>Your move: %1.
Better: %2.</source>
        <translation>Langkah Anda: %1.
Lebih baik: %2.</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Langkah Anda</translation>
    </message>
    <message>
        <source>The closest call</source>
        <translation>Pilihan yang paling tipis</translation>
    </message>
    <message>
        <source>The expert&apos;s move is marked on the table.</source>
        <translation>Langkah ahli ditandai di meja.</translation>
    </message>
    <message>
        <source>Move %1, %2: %3</source>
        <translation>Langkah %1, %2: %3</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Langkah %1: %2</translation>
    </message>
    <message>
        <source>%1 loses %2 lives.</source>
        <translation>%1 kehilangan %2 nyawa.</translation>
    </message>
    <message>
        <source>%1 regains a life.</source>
        <translation>%1 memulihkan satu nyawa.</translation>
    </message>
    <message>
        <source>%1 each regain a life.</source>
        <translation>%1 masing-masing memulihkan satu nyawa.</translation>
    </message>
    <message>
        <source>%1 discards two cards.</source>
        <translation>%1 membuang dua kartu.</translation>
    </message>
    <message>
        <source>Eliminated</source>
        <translation>Tersingkir</translation>
    </message>
    <message>
        <source>Each card left costs 1 point. The cost is doubled from 10 cards, and tripled at 13.</source>
        <translation>Tiap sisa kartu bernilai denda 1 poin. Dendanya dua kali lipat mulai 10 kartu, dan tiga kali lipat pada 13 kartu.</translation>
    </message>
    <message>
        <source>%1 pays %2 × %3 = %4.</source>
        <translation>%1 membayar %2 × %3 = %4.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Lainnya</translation>
    </message>
    <message>
        <source>Paper&apos;s variants</source>
        <translation>Variasi makalah</translation>
    </message>
    <message>
        <source>Outcomes can be listed only from the view of the seat to move.</source>
        <translation>Kemungkinan hasil hanya bisa didaftar dari sudut pandang kursi yang mendapat giliran.</translation>
    </message>
    <message>
        <source>%1 cannot list the outcomes of %2, which depend on chance or on hidden cards. Play the move in sampled states instead.</source>
        <translation>%1 tidak bisa mendaftar kemungkinan hasil %2, yang bergantung pada peluang atau kartu tersembunyi. Mainkan langkah itu pada sampel keadaan.</translation>
    </message>
    <message>
        <source>The outcomes of this answer cannot be listed, because they depend on the other contestant&apos;s secret answer.</source>
        <translation>Kemungkinan hasil jawaban ini tidak bisa didaftar, karena bergantung pada jawaban rahasia kontestan lain.</translation>
    </message>
    <message>
        <source>Weight: %1</source>
        <translation>Bobot: %1</translation>
    </message>
    <message>
        <source>What a win is worth. Set this weight high enough that a win outweighs the other features.</source>
        <translation>Nilai sebuah kemenangan. Buat bobot ini cukup besar agar kemenangan mengungguli fitur lainnya.</translation>
    </message>
    <message>
        <source>Which moves to try first. The optimal and pessimal orders sort the moves by their true values, which a real search cannot know.</source>
        <translation>Langkah mana yang dicoba lebih dahulu. Urutan optimal dan pesimal mengurutkan langkah menurut nilai sebenarnya, yang tidak dapat diketahui pencarian sungguhan.</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>Optimal</translation>
    </message>
    <message>
        <source>Pessimal</source>
        <translation>Pesimal</translation>
    </message>
    <message>
        <source>Transposition table</source>
        <translation>Tabel transposisi</translation>
    </message>
    <message>
        <source>Remembers the value of each position, so that a position that is reached again by other moves is not searched again.</source>
        <translation>Mengingat nilai tiap posisi, sehingga posisi yang dicapai lagi lewat langkah lain tidak ditelusuri ulang.</translation>
    </message>
    <message>
        <source>Iterative deepening</source>
        <translation>Iterative deepening</translation>
    </message>
    <message>
        <source>Searches to depth 1, then 2, and so on. Each search first tries the moves that the previous search found best.</source>
        <translation>Mencari sampai kedalaman 1, lalu 2, dan seterusnya. Tiap pencarian lebih dahulu mencoba langkah terbaik menurut pencarian sebelumnya.</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Jika setara</translation>
    </message>
    <message>
        <source>Which move to play when several are equally good.</source>
        <translation>Langkah mana yang dimainkan bila beberapa langkah sama baiknya.</translation>
    </message>
    <message>
        <source>First move</source>
        <translation>Langkah pertama</translation>
    </message>
    <message>
        <source>This tree has a chance node, which minimax and alpha-beta cannot search. Use expectimax.</source>
        <translation>Pohon ini punya node peluang, yang tidak dapat ditelusuri minimax dan alpha-beta. Gunakan expectimax.</translation>
    </message>
    <message>
        <source>A chance node has both inf and -inf as outcomes, so it has no expected value. Use large numbers instead.</source>
        <translation>Sebuah node peluang punya hasil inf dan -inf sekaligus, jadi tidak punya nilai harapan. Gunakan bilangan besar sebagai gantinya.</translation>
    </message>
    <message>
        <source>Expectimax has no parameters on a typed tree. It visits every node.</source>
        <translation>Expectimax tidak punya parameter pada pohon yang diketik. Semua node ditelusuri.</translation>
    </message>
    <message>
        <source>Expectimax</source>
        <translation>Expectimax</translation>
    </message>
    <message>
        <source>Type a bracket here, or a leaf&apos;s value, such as 3, -0.5 or inf. A number may have 15 digits before its point.</source>
        <translation>Ketik tanda kurung di sini, atau nilai daun, misalnya 3, -0.5, atau inf. Bilangan boleh punya 15 angka di depan titiknya.</translation>
    </message>
    <message>
        <source>A node&apos;s kind must be max, min or chance.</source>
        <translation>Jenis node harus max, min, atau chance.</translation>
    </message>
    <message>
        <source>Only the children of a chance node have probabilities, as in chance(0.25*8 0.75*2).</source>
        <translation>Hanya anak dari node peluang yang punya peluang, misalnya chance(0.25*8 0.75*2).</translation>
    </message>
    <message>
        <source>A probability is a number from 0 to 1, such as 0.25 or 1/4.</source>
        <translation>Peluang adalah bilangan dari 0 sampai 1, misalnya 0.25 atau 1/4.</translation>
    </message>
    <message>
        <source>Give a probability to every child of this chance node, or to none of them.</source>
        <translation>Beri peluang pada semua anak node peluang ini, atau jangan beri sama sekali.</translation>
    </message>
    <message>
        <source>These probabilities add up to %1, but must add up to 1. You can write a third as 1/3.</source>
        <translation>Jumlah peluang ini %1, padahal harus 1. Sepertiga dapat ditulis 1/3.</translation>
    </message>
    <message>
        <source>Bayes&apos; rule</source>
        <translation>Aturan Bayes</translation>
    </message>
    <message>
        <source>An action&apos;s likelihood is e^(weight / 10), with the weights listed under Roles. It can be above 1, because only the ratios between likelihoods matter. If it also depends on another player&apos;s hidden role, it is averaged over that role. An elimination has a likelihood of 1 for the role that it reveals, and 0 for the others.</source>
        <translation>Likelihood sebuah aksi adalah e^(bobot / 10), dengan bobot yang tercantum di tab Peran. Nilainya bisa di atas 1, karena yang penting hanya perbandingan antar-likelihood. Jika juga bergantung pada peran tersembunyi pemain lain, nilainya dirata-ratakan atas peran itu. Tersingkirnya pemain memiliki likelihood 1 untuk peran yang terungkap, dan 0 untuk peran lain.</translation>
    </message>
    <message>
        <source>joker</source>
        <translation>joker</translation>
    </message>
    <message>
        <source>%1: stuck</source>
        <translation>%1: buntu</translation>
    </message>
    <message>
        <source>%1&apos;s hand with no playable card</source>
        <translation>tangan %1 tanpa kartu yang bisa dimainkan</translation>
    </message>
    <message>
        <source>draws %1</source>
        <translation>tarik %1</translation>
    </message>
    <message>
        <source>%1&apos;s draw of rank %2</source>
        <translation>kartu %2 yang ditarik %1</translation>
    </message>
    <message>
        <source>%1 taking %2</source>
        <translation>%1 yang mengambil %2</translation>
    </message>
    <message>
        <source>%1&apos;s reply of %2</source>
        <translation>balasan %2 dari %1</translation>
    </message>
    <message>
        <source>%1&apos;s estimated chance of winning</source>
        <translation>perkiraan peluang kemenangan %1</translation>
    </message>
    <message>
        <source>A special card in the hand raises the estimate.</source>
        <translation>Kartu spesial di tangan menaikkan perkiraan itu.</translation>
    </message>
    <message>
        <source>Chooses %1, which has the best estimated chance of winning, %2. It assumes that each opponent holds random unseen cards, and plays like Defensive.</source>
        <translation>Memilih %1, yang perkiraan peluang kemenangannya terbaik, %2. Ia menganggap tiap lawan memegang kartu acak yang belum terlihat, dan bermain seperti bot Bertahan.</translation>
    </message>
    <message>
        <source>Averages over the card that it will draw and the opponents&apos; replies. It assumes that each opponent holds random unseen cards, and plays like Defensive.</source>
        <translation>Merata-ratakan kartu yang akan ditariknya dan balasan lawan. Ia menganggap tiap lawan memegang kartu acak yang belum terlihat, dan bermain seperti bot Bertahan.</translation>
    </message>
    <message>
        <source>How many levels to look ahead. The bot&apos;s move, its draw and each opponent&apos;s turn are one level each.</source>
        <translation>Berapa tingkat yang dilihat ke depan. Langkah bot, tarikan kartunya, dan giliran tiap lawan masing-masing satu tingkat.</translation>
    </message>
    <message>
        <source>total %1, holding %2</source>
        <translation>total %1, memegang %2</translation>
    </message>
    <message>
        <source>The total after a move, by a rank that is kept</source>
        <translation>Total setelah langkah, menurut angka yang disimpan</translation>
    </message>
    <message>
        <source>Each cell is the mean Q-value of the moves that leave its row&apos;s total and keep its column&apos;s rank in the hand, weighted by how often they were played.</source>
        <translation>Setiap kotak adalah rata-rata nilai Q dari langkah yang menyisakan total pada barisnya dan menyimpan angka pada kolomnya di tangan, dibobot menurut seberapa sering langkah itu dimainkan.</translation>
    </message>
    <message>
        <source>A move&apos;s features are the total after it and the ranks that stay in the hand.</source>
        <translation>Fitur sebuah langkah adalah total sesudahnya dan angka kartu yang tersisa di tangan.</translation>
    </message>
    <message>
        <source>There is nothing to repeat: the paper describes its two strategies, and reports no experiment. These are their scores with its optional variants, preset=paper.</source>
        <translation>Tidak ada yang diulang: makalah memaparkan dua strateginya tanpa eksperimen. Ini skor keduanya dengan variasi pilihan dalam makalah, preset=paper.</translation>
    </message>
    <message>
        <source>a joker</source>
        <translation>joker</translation>
    </message>
    <message>
        <source>plays %1, and the total is %2</source>
        <translation>memainkan %1, dan totalnya %2</translation>
    </message>
    <message>
        <source>covers %1</source>
        <translation>menutup %1</translation>
    </message>
    <message>
        <source>has no card to play, and is out</source>
        <translation>tidak punya kartu untuk dimainkan, dan gugur</translation>
    </message>
    <message>
        <source>%1 traps of %2 bits</source>
        <translation>%1 jebakan, masing-masing %2 bit</translation>
    </message>
    <message>
        <source>A royal road of %1 blocks of %2 bits</source>
        <translation>Royal road dengan %1 blok, masing-masing %2 bit</translation>
    </message>
    <message>
        <source>Each gene is a bit, and each block of %1 genes is drawn as a tower.</source>
        <translation>Tiap gen adalah satu bit, dan tiap blok berisi %1 gen digambar sebagai menara.</translation>
    </message>
    <message>
        <source>%1 for each block of all ones. Any other block scores %2 minus its number of ones, which leads a search towards all zeros.</source>
        <translation>%1 untuk tiap blok yang semuanya satu. Blok lain bernilai %2 dikurangi jumlah angka satunya, sehingga pencarian terseret ke blok yang semuanya nol.</translation>
    </message>
    <message>
        <source>%1 for each block of all ones, and nothing for any other block.</source>
        <translation>%1 untuk tiap blok yang semuanya satu, dan nol untuk blok lain.</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blok</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Nol</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Satu</translation>
    </message>
    <message>
        <source>Complete blocks: %1 of %2</source>
        <translation>Blok lengkap: %1 dari %2</translation>
    </message>
    <message>
        <source>A chromosome has at most %1 genes, but %2 blocks of %3 bits need %4. Use fewer or smaller blocks.</source>
        <translation>Kromosom punya paling banyak %1 gen, tetapi %2 blok berisi %3 bit memerlukan %4. Kurangi atau perkecil bloknya.</translation>
    </message>
    <message>
        <source>How many blocks a chromosome has.</source>
        <translation>Jumlah blok dalam satu kromosom.</translation>
    </message>
    <message>
        <source>Bits in a block</source>
        <translation>Bit per blok</translation>
    </message>
    <message>
        <source>How many genes a block has.</source>
        <translation>Jumlah gen dalam satu blok.</translation>
    </message>
    <message>
        <source>Deceptive traps</source>
        <translation>Jebakan (trap)</translation>
    </message>
    <message>
        <source>Royal road</source>
        <translation>Royal road</translation>
    </message>
    <message>
        <source>There is no algorithm &quot;%1&quot;.</source>
        <translation>Tidak ada algoritma &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Every setting must have the same problem and budget, so none may change &quot;%1&quot;.</source>
        <translation>Masalah dan anggaran harus sama untuk semua pengaturan, jadi &quot;%1&quot; tidak boleh diubah.</translation>
    </message>
    <message>
        <source>No crossover</source>
        <translation>Tanpa crossover</translation>
    </message>
    <message>
        <source>Crossover rate: %1</source>
        <translation>Laju crossover: %1</translation>
    </message>
    <message>
        <source>No mutation</source>
        <translation>Tanpa mutasi</translation>
    </message>
    <message>
        <source>Mutation rate: %1</source>
        <translation>Laju mutasi: %1</translation>
    </message>
    <message>
        <source>Temperature: %1</source>
        <translation>Suhu: %1</translation>
    </message>
    <message>
        <source>The same settings</source>
        <translation>Pengaturan yang sama</translation>
    </message>
    <message>
        <source>At most %1 settings can be compared with the first.</source>
        <translation>Paling banyak %1 pengaturan dapat dibandingkan dengan yang pertama.</translation>
    </message>
    <message>
        <source>The genetic algorithm reaches the optimum in %1 of its runs.</source>
        <translation>Algoritma genetika mencapai optimum dalam %1 percobaannya.</translation>
    </message>
    <message>
        <source>Clearly more often: %1.</source>
        <translation>Jelas lebih sering: %1.</translation>
    </message>
    <message>
        <source>Clearly less often: %1.</source>
        <translation>Jelas lebih jarang: %1.</translation>
    </message>
    <message>
        <source>Too close to call: %1.</source>
        <translation>Terlalu tipis untuk dipastikan: %1.</translation>
    </message>
    <message>
        <source>Each setting was run %1 times, from seed %2 upwards, with %3 evaluations of the fitness in each run. The optimum is %4. A difference is called clear if the 95% confidence intervals do not overlap.</source>
        <translation>Tiap pengaturan dijalankan %1 kali, mulai dari seed %2, dengan %3 evaluasi fitness per percobaan. Optimumnya %4. Selisih disebut jelas jika selang kepercayaan 95% tidak tumpang tindih.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>Mean best fitness</source>
        <translation>Rata-rata fitness terbaik</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Selang 95%</translation>
    </message>
    <message>
        <source>Reached the optimum</source>
        <translation>Mencapai optimum</translation>
    </message>
    <message>
        <source>No item fits in the knapsack. Raise its capacity.</source>
        <translation>Tidak ada barang yang muat dalam ransel. Naikkan kapasitasnya.</translation>
    </message>
    <message>
        <source>The knapsack may hold a value of at most %1. Use smaller values.</source>
        <translation>Nilai isi ransel paling banyak %1. Gunakan nilai yang lebih kecil.</translation>
    </message>
    <message>
        <source>A knapsack of capacity %1, with %2 items</source>
        <translation>Ransel berkapasitas %1, dengan %2 barang</translation>
    </message>
    <message>
        <source>A gene is 1 if its item is packed. In a picture, the height of an item is its weight.</source>
        <translation>Gen bernilai 1 jika barangnya dibawa. Dalam gambar, tinggi barang menunjukkan beratnya.</translation>
    </message>
    <message>
        <source>An item with a dashed outline was unpacked to make the rest fit.</source>
        <translation>Barang bergaris putus-putus dikeluarkan agar sisanya muat.</translation>
    </message>
    <message>
        <source>the total value of the packed items.</source>
        <translation>jumlah nilai barang yang dibawa.</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Penalti</translation>
    </message>
    <message>
        <source>the whole value is lost if the items weigh more than %1.</source>
        <translation>seluruh nilai hilang jika berat barang melebihi %1.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ditinggal</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>Dibawa</translation>
    </message>
    <message>
        <source>Weight: %1 of %2</source>
        <translation>Berat: %1 dari %2</translation>
    </message>
    <message>
        <source>Knapsack</source>
        <translation>Knapsack</translation>
    </message>
    <message>
        <source>Items: name, weight, value</source>
        <translation>Barang: nama, berat, nilai</translation>
    </message>
    <message>
        <source>Type or paste one item on each line. The name is optional.</source>
        <translation>Ketik atau tempel satu barang per baris. Namanya boleh dikosongkan.</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapasitas</translation>
    </message>
    <message>
        <source>The greatest weight that the knapsack can hold.</source>
        <translation>Berat terbesar yang dapat ditampung ransel.</translation>
    </message>
    <message>
        <source>Too heavy</source>
        <translation>Terlalu berat</translation>
    </message>
    <message>
        <source>A load that is too heavy either has a fitness of 0, or loses the items with the least value for their weight until it fits.</source>
        <translation>Muatan yang terlalu berat mendapat fitness 0, atau kehilangan barang dengan nilai per berat terendah sampai muat.</translation>
    </message>
    <message>
        <source>Scores 0</source>
        <translation>Bernilai 0</translation>
    </message>
    <message>
        <source>Is repaired</source>
        <translation>Diperbaiki</translation>
    </message>
    <message>
        <source>On line %1 of the items, &quot;%2&quot; must be a whole number from 1 to %3.</source>
        <translation>Pada baris %1 daftar barang, &quot;%2&quot; harus berupa bilangan bulat dari 1 sampai %3.</translation>
    </message>
    <message>
        <source>Line %1 of the items needs a weight and a value, as in &quot;Tent 5 30&quot;.</source>
        <translation>Baris %1 daftar barang memerlukan berat dan nilai, seperti &quot;Tenda 5 30&quot;.</translation>
    </message>
    <message>
        <source>A knapsack may have at most %1 items.</source>
        <translation>Ransel boleh punya paling banyak %1 barang.</translation>
    </message>
    <message>
        <source>Give at least two items, one on each line, as in &quot;Tent 5 30&quot;.</source>
        <translation>Berikan sedikitnya dua barang, satu per baris, seperti &quot;Tenda 5 30&quot;.</translation>
    </message>
    <message>
        <source>Starting population</source>
        <translation>Populasi awal</translation>
    </message>
    <message>
        <source>Type one chromosome on each line, or leave this empty for a random population.</source>
        <translation>Ketik satu kromosom per baris, atau kosongkan untuk populasi acak.</translation>
    </message>
    <message>
        <source>Temperature %</source>
        <translation>Suhu %</translation>
    </message>
    <message>
        <source>The starting temperature of simulated annealing, as a percentage of the typical effect of one gene on the fitness. It falls steadily to 0.</source>
        <translation>Suhu awal simulated annealing, dalam persen dari pengaruh umum satu gen terhadap fitness. Suhu turun merata sampai 0.</translation>
    </message>
    <message>
        <source>The lab has no problem &quot;%1&quot;.</source>
        <translation>Lab tidak punya masalah &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The starting population may have at most %1 chromosomes.</source>
        <translation>Populasi awal boleh berisi paling banyak %1 kromosom.</translation>
    </message>
    <message>
        <source>The starting population needs at least two chromosomes.</source>
        <translation>Populasi awal memerlukan sedikitnya dua kromosom.</translation>
    </message>
    <message>
        <source>Starting chromosome %1 must have %2 genes, but it has %3.</source>
        <translation>Kromosom awal ke-%1 harus punya %2 gen, tetapi gennya ada %3.</translation>
    </message>
    <message>
        <source>Gene %1 of starting chromosome %2 must be a number from %3 to %4.</source>
        <translation>Gen ke-%1 pada kromosom awal ke-%2 harus berupa bilangan dari %3 sampai %4.</translation>
    </message>
    <message>
        <source>%1 queens</source>
        <translation>%1 ratu</translation>
    </message>
    <message>
        <source>Each gene is the row of the queen in that column, counted from the bottom.</source>
        <translation>Tiap gen adalah baris tempat ratu di kolom itu, dihitung dari bawah.</translation>
    </message>
    <message>
        <source>the number of pairs of queens.</source>
        <translation>jumlah pasangan ratu.</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Serangan</translation>
    </message>
    <message>
        <source>−1 for each pair that shares a row or a diagonal, even if another queen stands between them.</source>
        <translation>−1 untuk tiap pasangan yang sebaris atau sediagonal, meskipun ada ratu lain di antaranya.</translation>
    </message>
    <message>
        <source>Attacking pairs: %1</source>
        <translation>Saling serang: %1</translation>
    </message>
    <message>
        <source>N queens</source>
        <translation>N ratu</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Ratu</translation>
    </message>
    <message>
        <source>The number of queens, and the size of the board.</source>
        <translation>Jumlah ratu, sekaligus ukuran papan.</translation>
    </message>
    <message>
        <source>Genetic algorithm</source>
        <translation>Algoritma genetika</translation>
    </message>
    <message>
        <source>Hill climbing</source>
        <translation>Hill climbing</translation>
    </message>
    <message>
        <source>Simulated annealing</source>
        <translation>Simulated annealing</translation>
    </message>
    <message>
        <source>%1 has no features to learn from, so Q-learning cannot play it.</source>
        <translation>%1 tidak punya fitur untuk dipelajari, jadi Q-learning tidak bisa memainkannya.</translation>
    </message>
    <message>
        <source>the game is lost</source>
        <translation>permainan berakhir kalah</translation>
    </message>
    <message>
        <source>the game is drawn</source>
        <translation>permainan berakhir seri</translation>
    </message>
    <message>
        <source>the game is won</source>
        <translation>permainan berakhir menang</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cell. Write a full stop, S, #, C, G or a reward from -%2 to %2, with spaces between the cells.</source>
        <translation>&quot;%1&quot; bukan kotak. Tulis titik, S, #, C, G, atau imbalan dari -%2 sampai %2, dengan spasi di antara kotak.</translation>
    </message>
    <message>
        <source>A grid has 1 to %1 rows, each of 1 to %2 cells.</source>
        <translation>Sebuah kisi punya 1 sampai %1 baris, masing-masing 1 sampai %2 kotak.</translation>
    </message>
    <message>
        <source>The reward for a step</source>
        <translation>Imbalan per langkah</translation>
    </message>
    <message>
        <source>The chance of slipping</source>
        <translation>Peluang tergelincir</translation>
    </message>
    <message>
        <source>Row %1 from the top has %2 cells, but the first row has %3.</source>
        <translation>Baris %1 dari atas punya %2 kotak, tetapi baris pertama punya %3.</translation>
    </message>
    <message>
        <source>Mark exactly one cell as the start, with S.</source>
        <translation>Tandai tepat satu kotak sebagai awal, dengan S.</translation>
    </message>
    <message>
        <source>No episode could end. Add a goal G, or an exit such as +1, that can be reached from the start.</source>
        <translation>Tidak ada episode yang bisa berakhir. Tambahkan tujuan G, atau pintu keluar seperti +1, yang bisa dicapai dari awal.</translation>
    </message>
    <message>
        <source>Each triangle is the Q-value of a move, and an arrow marks the best move. A small cell shows only its highest value.</source>
        <translation>Setiap segitiga adalah nilai Q sebuah langkah, dan panah menandai langkah terbaik. Kotak yang kecil hanya menampilkan nilai tertingginya.</translation>
    </message>
    <message>
        <source>The 4 × 3 world</source>
        <translation>Dunia 4 × 3</translation>
    </message>
    <message>
        <source>The cliff walk</source>
        <translation>Jalan tepi jurang</translation>
    </message>
    <message>
        <source>move up</source>
        <translation>ke atas</translation>
    </message>
    <message>
        <source>move right</source>
        <translation>ke kanan</translation>
    </message>
    <message>
        <source>move down</source>
        <translation>ke bawah</translation>
    </message>
    <message>
        <source>move left</source>
        <translation>ke kiri</translation>
    </message>
    <message>
        <source>This program cannot read files, so it cannot load a policy.</source>
        <translation>Program ini tidak bisa membaca berkas, jadi tidak bisa memuat kebijakan.</translation>
    </message>
    <message>
        <source>The file has changed since the game was set up.</source>
        <translation>Berkas itu telah berubah sejak permainan disiapkan.</translation>
    </message>
    <message>
        <source>The learned agent needs its policy, %1. %2 Put the original file back, or give the seat to another agent.</source>
        <translation>Agen terlatih memerlukan kebijakannya, %1. %2 Kembalikan berkas aslinya, atau berikan kursi itu kepada agen lain.</translation>
    </message>
    <message>
        <source>Picks %1 at random from the moves that share the highest Q-value, %2.</source>
        <translation>Memilih %1 secara acak dari langkah-langkah yang sama-sama bernilai Q tertinggi, %2.</translation>
    </message>
    <message>
        <source>Chooses %1, because it has the highest Q-value, %2.</source>
        <translation>Memilih %1, karena nilai Q-nya tertinggi, %2.</translation>
    </message>
    <message>
        <source>Q-values</source>
        <translation>Nilai Q</translation>
    </message>
    <message>
        <source>Q-value</source>
        <translation>Nilai Q</translation>
    </message>
    <message>
        <source>A Q-value is the reward that the agent has learned to expect after a move: +1 for a win and -1 for a loss.</source>
        <translation>Nilai Q adalah imbalan yang, menurut hasil belajar agen, dapat diharapkan setelah sebuah langkah: +1 untuk menang dan -1 untuk kalah.</translation>
    </message>
    <message>
        <source>A tie is broken at random.</source>
        <translation>Nilai yang sama diputuskan secara acak.</translation>
    </message>
    <message>
        <source>Name the policy&apos;s file, as in &quot;learned:file=policy.json&quot;. The train command writes such a file.</source>
        <translation>Sebutkan berkas kebijakannya, seperti &quot;learned:file=policy.json&quot;. Perintah train menulis berkas semacam itu.</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>Terlatih</translation>
    </message>
    <message>
        <source>Plays the move with the highest Q-value in a policy that Q-learning trained.</source>
        <translation>Memainkan langkah dengan nilai Q tertinggi dalam kebijakan yang dilatih dengan Q-learning.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3.</source>
        <translation>%1 harus berupa bilangan dari %2 sampai %3.</translation>
    </message>
    <message>
        <source>The learning rate</source>
        <translation>Laju belajar</translation>
    </message>
    <message>
        <source>The discount</source>
        <translation>Faktor diskon</translation>
    </message>
    <message>
        <source>The exploration rate</source>
        <translation>Laju eksplorasi</translation>
    </message>
    <message>
        <source>A policy may hold at most %1 values.</source>
        <translation>Sebuah kebijakan boleh memuat paling banyak %1 nilai.</translation>
    </message>
    <message>
        <source>A Q-value</source>
        <translation>Nilai Q</translation>
    </message>
    <message>
        <source>The features &quot;%1&quot; are given twice.</source>
        <translation>Fitur &quot;%1&quot; diberikan dua kali.</translation>
    </message>
    <message>
        <source>This policy is for the game &quot;%1&quot;, so it cannot play %2.</source>
        <translation>Kebijakan ini untuk permainan &quot;%1&quot;, jadi tidak bisa memainkan %2.</translation>
    </message>
    <message>
        <source>Change the game to match, or train a policy for this one.</source>
        <translation>Sesuaikan permainannya, atau latih kebijakan untuk permainan ini.</translation>
    </message>
    <message>
        <source>This policy was trained with %1 players, but this game has %2.</source>
        <translation>Kebijakan ini dilatih dengan %1 pemain, tetapi permainan ini punya %2.</translation>
    </message>
    <message>
        <source>This policy was trained with the rule %1=%2, but this game has %1=%3.</source>
        <translation>Kebijakan ini dilatih dengan aturan %1=%2, tetapi permainan ini memakai %1=%3.</translation>
    </message>
    <message>
        <source>Q-learning</source>
        <translation>Q-learning</translation>
    </message>
    <message>
        <source>Training needs at least one episode.</source>
        <translation>Pelatihan memerlukan sedikitnya satu episode.</translation>
    </message>
    <message>
        <source>Only a built-in minimax or alpha-beta search can become an alpha-beta exercise.</source>
        <translation>Hanya pencarian minimax atau alpha-beta bawaan yang dapat dijadikan latihan alpha-beta.</translation>
    </message>
    <message>
        <source>An exercise needs a tree in which Max moves first, the players alternate, and every leaf is a whole number.</source>
        <translation>Latihan memerlukan pohon dengan Max melangkah lebih dahulu, pemain bergantian, dan tiap daun berupa bilangan bulat.</translation>
    </message>
    <message>
        <source>An image must be a file in the lesson&apos;s folder, or in a folder inside it, such as &quot;figures/tree.png&quot;.</source>
        <translation>Gambar harus berupa berkas di folder pelajaran, atau di folder di dalamnya, misalnya &quot;figures/tree.png&quot;.</translation>
    </message>
    <message>
        <source>A question without a scene needs a &quot;text&quot;, and an &quot;answer&quot; or a &quot;number&quot;.</source>
        <translation>Pertanyaan tanpa adegan memerlukan &quot;text&quot;, serta &quot;answer&quot; atau &quot;number&quot;.</translation>
    </message>
    <message>
        <source>To use this, set the lesson&apos;s &quot;version&quot; to 2.</source>
        <translation>Untuk memakai ini, ubah &quot;version&quot; pelajaran menjadi 2.</translation>
    </message>
    <message>
        <source>A question with a &quot;number&quot; has no &quot;answer&quot; or &quot;choices&quot;.</source>
        <translation>Pertanyaan dengan &quot;number&quot; tidak boleh punya &quot;answer&quot; atau &quot;choices&quot;.</translation>
    </message>
    <message>
        <source>An answer may have at most 12 digits before the decimal point.</source>
        <translation>Jawaban boleh punya paling banyak 12 angka sebelum tanda desimal.</translation>
    </message>
    <message>
        <source>A tolerance cannot be negative.</source>
        <translation>Toleransi tidak boleh negatif.</translation>
    </message>
    <message>
        <source>Lines of two</source>
        <translation>Garis berisi dua</translation>
    </message>
    <message>
        <source>The lead in open lines that hold two marks.</source>
        <translation>Keunggulan jumlah garis terbuka yang berisi dua tanda.</translation>
    </message>
    <message>
        <source>Lines of one</source>
        <translation>Garis berisi satu</translation>
    </message>
    <message>
        <source>The lead in open lines that hold one mark.</source>
        <translation>Keunggulan jumlah garis terbuka yang berisi satu tanda.</translation>
    </message>
    <message>
        <source>X opens</source>
        <translation>X membuka</translation>
    </message>
    <message>
        <source>O answers the centre</source>
        <translation>O menjawab tengah</translation>
    </message>
    <message>
        <source>O answers a corner</source>
        <translation>O menjawab sudut</translation>
    </message>
    <message>
        <source>O must block</source>
        <translation>O harus menghadang</translation>
    </message>
    <message>
        <source>X must block</source>
        <translation>X harus menghadang</translation>
    </message>
    <message>
        <source>X can win</source>
        <translation>X bisa menang</translation>
    </message>
    <message>
        <source>Each empty cell shows the Q-value of playing there.</source>
        <translation>Setiap kotak kosong menampilkan nilai Q jika bermain di sana.</translation>
    </message>
    <message>
        <source>A move&apos;s features are the board after it, row by row.</source>
        <translation>Fitur sebuah langkah adalah papan sesudahnya, baris demi baris.</translation>
    </message>
    <message>
        <source>A contestant who searches the last rounds to the end of the game, and gives the answer with the highest expected utility.</source>
        <translation>Kontestan yang menelusuri ronde-ronde terakhir sampai akhir permainan, dan memberi jawaban dengan utilitas harapan tertinggi.</translation>
    </message>
    <message>
        <source>Utility</source>
        <translation>Utilitas</translation>
    </message>
    <message>
        <source>What the contestant wants: to beat the banker, to take home the most money on average, or to take home money without much risk.</source>
        <translation>Yang diinginkan kontestan: mengalahkan banker, membawa pulang uang terbanyak secara rata-rata, atau membawa pulang uang tanpa banyak risiko.</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Peluang kemenangan</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Uang</translation>
    </message>
    <message>
        <source>Risk-averse</source>
        <translation>Menghindari risiko</translation>
    </message>
    <message>
        <source>Risk aversion %</source>
        <translation>Penghindaran risiko %</translation>
    </message>
    <message>
        <source>Only for the risk-averse utility: an amount x has the utility x to the power (1 − risk aversion). At 50%, that is the square root of x.</source>
        <translation>Hanya untuk utilitas yang menghindari risiko: jumlah x memiliki utilitas x pangkat (1 − penghindaran risiko). Pada 50%, itu adalah akar kuadrat x.</translation>
    </message>
    <message>
        <source>Table of winning chances (TPK)</source>
        <translation>Tabel Peluang Kemenangan (TPK)</translation>
    </message>
    <message>
        <source>an offer of %1 (n = %2)</source>
        <translation>tawaran %1 (n = %2)</translation>
    </message>
    <message>
        <source>%1 in the held box</source>
        <translation>%1 di kotak yang dipegang</translation>
    </message>
    <message>
        <source>a round that leaves %1</source>
        <translation>ronde yang menyisakan %1</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>tanpa %1</translation>
    </message>
    <message>
        <source>a round that opens %1</source>
        <translation>ronde yang membuka %1</translation>
    </message>
    <message>
        <source>Chance picks the amounts that stay closed, then the next offer.</source>
        <translation>Peluang menentukan jumlah yang tetap tertutup, lalu tawaran berikutnya.</translation>
    </message>
    <message>
        <source>the chance of beating the banker</source>
        <translation>peluang mengalahkan banker</translation>
    </message>
    <message>
        <source>the money in rupiah</source>
        <translation>uang dalam rupiah</translation>
    </message>
    <message>
        <source>the money in millions of rupiah</source>
        <translation>uang dalam juta rupiah</translation>
    </message>
    <message>
        <source>the money in thousands of rupiah</source>
        <translation>uang dalam ribu rupiah</translation>
    </message>
    <message>
        <source>utility (%1, to the power %2)</source>
        <translation>utilitas (%1, pangkat %2)</translation>
    </message>
    <message>
        <source>the offer is %1, and playing on gives %2 on average.</source>
        <translation>tawarannya %1, dan terus bermain rata-rata menghasilkan %2.</translation>
    </message>
    <message>
        <source>the offer is %1, and playing on has the same expected utility as a sure %2.</source>
        <translation>tawarannya %1, dan utilitas harapan dari terus bermain sama dengan %2 yang pasti.</translation>
    </message>
    <message>
        <source>With more than %1 boxes closed the tree is too large to search, so the value of rejecting comes from the exact solver.</source>
        <translation>Dengan lebih dari %1 kotak tertutup, pohonnya terlalu besar untuk ditelusuri, jadi nilai menolak diambil dari solver eksak.</translation>
    </message>
    <message>
        <source>With more than %1 boxes closed the tree is too large to search, so rejecting is valued as keeping the box to the end.</source>
        <translation>Dengan lebih dari %1 kotak tertutup, pohonnya terlalu besar untuk ditelusuri, jadi menolak dinilai sebagai mempertahankan kotak sampai akhir.</translation>
    </message>
    <message>
        <source>A likelihood must be from 0 to %1.</source>
        <translation>Likelihood harus dari 0 sampai %1.</translation>
    </message>
    <message>
        <source>%1 has no hidden roles, so it cannot have a &quot;bayes&quot; trace.</source>
        <translation>%1 tidak memiliki peran tersembunyi, jadi tidak bisa memiliki jejak &quot;bayes&quot;.</translation>
    </message>
    <message>
        <source>Before any evidence</source>
        <translation>Sebelum ada bukti</translation>
    </message>
    <message>
        <source>Evidence %1: %2</source>
        <translation>Bukti %1: %2</translation>
    </message>
    <message>
        <source>&lt; %1</source>
        <translation>&lt; %1</translation>
    </message>
    <message>
        <source>The genetic algorithm estimates %1.</source>
        <translation>Algoritma genetika menaksir %1.</translation>
    </message>
    <message>
        <source>P(%1 is %2) = prior × likelihood ÷ total = %3 × %4 ÷ %5 = %6.</source>
        <translation>P(%1 adalah %2) = prior × likelihood ÷ total = %3 × %4 ÷ %5 = %6.</translation>
    </message>
    <message>
        <source>With no evidence yet, P(%1 is %2) is its prior, %3.</source>
        <translation>Karena belum ada bukti, P(%1 adalah %2) sama dengan priornya, %3.</translation>
    </message>
    <message>
        <source>P(%1 is %2) was already 0, and no evidence can raise it.</source>
        <translation>P(%1 adalah %2) sudah 0, dan tidak ada bukti yang bisa menaikkannya.</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>Prior</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>Likelihood</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>Posterior</translation>
    </message>
    <message>
        <source>GA estimate</source>
        <translation>Taksiran GA</translation>
    </message>
    <message>
        <source>Each piece of evidence turns a prior into a posterior, which is the next prior.</source>
        <translation>Setiap bukti mengubah prior menjadi posterior, yang menjadi prior berikutnya.</translation>
    </message>
    <message>
        <source>Chooses %1, by the first of its rules that finds a move: &quot;%2&quot;.</source>
        <translation>Memilih %1, menurut aturan pertamanya yang menemukan langkah: &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The table of winning chances (TPK) has a column for each possible offer in round %1.</source>
        <translation>Tabel Peluang Kemenangan (TPK) punya satu kolom untuk tiap tawaran yang mungkin di ronde %1.</translation>
    </message>
    <message>
        <source>Episode</source>
        <translation>Episode</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Imbalan</translation>
    </message>
    <message>
        <source>Next state</source>
        <translation>Status berikutnya</translation>
    </message>
    <message>
        <source>max Q′</source>
        <translation>maks Q′</translation>
    </message>
    <message>
        <source>Old Q</source>
        <translation>Q lama</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Galat</translation>
    </message>
    <message>
        <source>New Q</source>
        <translation>Q baru</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>The learner has only one action: %1.</source>
        <translation>Agen hanya punya satu tindakan: %1.</translation>
    </message>
    <message>
        <source>The learner explores, and picks an action at random: %1.</source>
        <translation>Agen bereksplorasi, dan memilih tindakan secara acak: %1.</translation>
    </message>
    <message>
        <source>%1 actions tie for the highest Q, and one is picked at random: %2.</source>
        <translation>%1 tindakan sama-sama bernilai Q tertinggi, dan satu dipilih secara acak: %2.</translation>
    </message>
    <message>
        <source>The learner takes the action with the highest Q: %1.</source>
        <translation>Agen mengambil tindakan dengan Q tertinggi: %1.</translation>
    </message>
    <message>
        <source>The reward is %1, and the episode ends, so max Q′ is 0.</source>
        <translation>Imbalannya %1, dan episode berakhir, jadi maks Q′ adalah 0.</translation>
    </message>
    <message>
        <source>The reward is %1, and the best action in the next state has the value %2.</source>
        <translation>Imbalannya %1, dan tindakan terbaik pada status berikutnya bernilai %2.</translation>
    </message>
    <message>
        <source>The target equals the old value, %1, so this step teaches the learner nothing new.</source>
        <translation>Sasaran sama dengan nilai lama, %1, jadi langkah ini tidak mengajarkan hal baru kepada agen.</translation>
    </message>
    <message>
        <source>The step went better than expected.</source>
        <translation>Langkah ini lebih baik daripada dugaan.</translation>
    </message>
    <message>
        <source>The step went worse than expected.</source>
        <translation>Langkah ini lebih buruk daripada dugaan.</translation>
    </message>
    <message>
        <source>Q(S, A) moves %1 of the way from %2 to the target, %3, and becomes %4.</source>
        <translation>Q(S, A) bergeser %1 dari jarak antara %2 dan sasarannya, %3, lalu menjadi %4.</translation>
    </message>
    <message>
        <source>What was learned</source>
        <translation>Hasil belajar</translation>
    </message>
    <message>
        <source>Game %1, update %2</source>
        <translation>Permainan %1, pembaruan %2</translation>
    </message>
    <message>
        <source>Episode %1, update %2</source>
        <translation>Episode %1, pembaruan %2</translation>
    </message>
    <message>
        <source>The learning rate is now %1.</source>
        <translation>Laju belajar kini %1.</translation>
    </message>
    <message>
        <source>%1 = %2 = %3</source>
        <translation>%1 = %2 = %3</translation>
    </message>
    <message>
        <source>%1 = ?</source>
        <translation>%1 = ?</translation>
    </message>
    <message>
        <source>terminal state</source>
        <translation>status akhir</translation>
    </message>
    <message>
        <source>State S</source>
        <translation>Status S</translation>
    </message>
    <message>
        <source>Action A</source>
        <translation>Tindakan A</translation>
    </message>
    <message>
        <source>Reward R</source>
        <translation>Imbalan R</translation>
    </message>
    <message>
        <source>Next state S′</source>
        <translation>Status baru S′</translation>
    </message>
    <message>
        <source>R + γ max Q′</source>
        <translation>R + γ maks Q′</translation>
    </message>
    <message>
        <source>%1 + %2 × %3</source>
        <translation>%1 + %2 × %3</translation>
    </message>
    <message>
        <source>Error δ</source>
        <translation>Galat δ</translation>
    </message>
    <message>
        <source>target − Q</source>
        <translation>sasaran − Q</translation>
    </message>
    <message>
        <source>%1 − %2</source>
        <translation>%1 − %2</translation>
    </message>
    <message>
        <source>Q + α δ</source>
        <translation>Q + α δ</translation>
    </message>
    <message>
        <source>The learning rate α falls from %1 to %4, the discount γ is %2, and the exploration rate ε is %3.</source>
        <translation>Laju belajar α turun dari %1 ke %4, faktor diskon γ adalah %2, dan laju eksplorasi ε adalah %3.</translation>
    </message>
    <message>
        <source>The learning rate α is %1, the discount γ is %2, and the exploration rate ε is %3.</source>
        <translation>Laju belajar α adalah %1, faktor diskon γ adalah %2, dan laju eksplorasi ε adalah %3.</translation>
    </message>
    <message>
        <source>After %1 games, the table holds %2 values.</source>
        <translation>Setelah %1 permainan, tabel memuat %2 nilai.</translation>
    </message>
    <message>
        <source>After %1 episodes, the table holds %2 values.</source>
        <translation>Setelah %1 episode, tabel memuat %2 nilai.</translation>
    </message>
    <message>
        <source>The greedy policy scored %1 in its latest test of %2 games.</source>
        <translation>Kebijakan greedy meraih skor %1 dalam uji terakhirnya, sebanyak %2 permainan.</translation>
    </message>
    <message>
        <source>The greedy policy earned a mean reward of %1 in its latest test of %2 episodes.</source>
        <translation>Kebijakan greedy meraih imbalan rata-rata %1 dalam uji terakhirnya, sebanyak %2 episode.</translation>
    </message>
    <message>
        <source>for each episode, start in a state S</source>
        <translation>untuk tiap episode, mulai dari status S</translation>
    </message>
    <message>
        <source>  until S is terminal</source>
        <translation>  sampai S adalah status akhir</translation>
    </message>
    <message>
        <source>    take an ε-greedy action A; observe R, S′</source>
        <translation>    ambil tindakan ε-greedy A; amati R, S′</translation>
    </message>
    <message>
        <source>    Q(S,A) += α [R + γ max Q(S′,a) − Q(S,A)]</source>
        <translation>    Q(S,A) += α [R + γ maks Q(S′,a) − Q(S,A)]</translation>
    </message>
    <message>
        <source>    S ← S′</source>
        <translation>    S ← S′</translation>
    </message>
    <message>
        <source>return Q</source>
        <translation>kembalikan Q</translation>
    </message>
    <message>
        <source>The cells must fill whole rows of this width.</source>
        <translation>Kotak-kotaknya harus mengisi baris penuh selebar ini.</translation>
    </message>
    <message>
        <source>This trace shows how values were learned. It does not choose a move.</source>
        <translation>Jejak ini menunjukkan cara nilai dipelajari. Jejak ini tidak memilih langkah.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Tingkat</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>terpilih</translation>
    </message>
    <message>
        <source>UCB1 selects %1: %2.</source>
        <translation>UCB1 memilih %1: %2.</translation>
    </message>
    <message>
        <source>The UCB1 of %1 is %2. The search selects %3, with %4.</source>
        <translation>UCB1 untuk %1 adalah %2. Pencarian memilih %3, dengan %4.</translation>
    </message>
    <message>
        <source>UCB1 is w / n + c × √(ln N / n), with c = %1. A move has w wins in n visits, and a draw is half a win. N counts the playouts in which the move was available, from its first visit to this playout.</source>
        <translation>UCB1 adalah w / n + c × √(ln N / n), dengan c = %1. Sebuah langkah menang w kali dalam n kunjungan, dan seri dihitung setengah. N adalah banyaknya simulasi ketika langkah itu tersedia, sejak kunjungan pertamanya sampai simulasi ini.</translation>
    </message>
    <message>
        <source>%1, %2: %3 / %4 = %5.</source>
        <translation>%1, %2: %3 / %4 = %5.</translation>
    </message>
    <message>
        <source>This is one of the %1 playouts of %2, and %3 scored %4 in it. The hidden cards in it are a guess, and not the real cards.</source>
        <translation>Ini salah satu dari %1 simulasi untuk %2, dan skor %3 di sini %4. Kartu tersembunyi di dalamnya hanya tebakan, bukan kartu yang sebenarnya.</translation>
    </message>
    <message>
        <source>A term of UCB1 must be a number from 0 to %1.</source>
        <translation>Suku UCB1 harus berupa bilangan dari 0 sampai %1.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Visits</source>
        <translation>Kunjungan</translation>
    </message>
    <message>
        <source>Available</source>
        <translation>Tersedia</translation>
    </message>
    <message>
        <source>Exploration</source>
        <translation>Eksplorasi</translation>
    </message>
    <message>
        <source>UCB1</source>
        <translation>UCB1</translation>
    </message>
    <message>
        <source>%1 / %2 + %7 × √(ln %3 / %2) = %4 + %5 = %6</source>
        <translation>%1 / %2 + %7 × √(ln %3 / %2) = %4 + %5 = %6</translation>
    </message>
    <message>
        <source>At the root, %1 is to move.</source>
        <translation>Di akar, giliran %1.</translation>
    </message>
    <message>
        <source>After %2, %1 is to move.</source>
        <translation>Setelah %2, giliran %1.</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generasi</translation>
    </message>
    <message>
        <source>Diversity</source>
        <translation>Keragaman</translation>
    </message>
    <message>
        <source>The run starts from the %1 chromosomes that were given.</source>
        <translation>Percobaan dimulai dari %1 kromosom yang diberikan.</translation>
    </message>
    <message>
        <source>%1 reaches %2 with as many evaluations.</source>
        <translation>%1 mencapai %2 dengan jumlah evaluasi yang sama.</translation>
    </message>
    <message>
        <source>Its genes are %1.</source>
        <translation>Gennya %1.</translation>
    </message>
    <message>
        <source>This chromosome was given.</source>
        <translation>Kromosom ini diberikan sejak awal.</translation>
    </message>
    <message>
        <source>population = the given chromosomes</source>
        <translation>populasi = kromosom yang diberikan</translation>
    </message>
    <message>
        <source>return the fittest</source>
        <translation>kembalikan yang terbaik</translation>
    </message>
    <message>
        <source>The reply that refutes it is %1.</source>
        <translation>Balasan yang mematahkannya adalah %1.</translation>
    </message>
    <message>
        <source>The best reply is %1.</source>
        <translation>Balasan terbaiknya adalah %1.</translation>
    </message>
    <message>
        <source>Best play then continues: %1.</source>
        <translation>Permainan terbaik lalu berlanjut: %1.</translation>
    </message>
    <message>
        <source>Pessimal order</source>
        <translation>Urutan pesimal</translation>
    </message>
    <message>
        <source>Natural order</source>
        <translation>Urutan alami</translation>
    </message>
    <message>
        <source>Optimal order</source>
        <translation>Urutan optimal</translation>
    </message>
    <message>
        <source>Iterative deepening visited %1 nodes in %2 searches.</source>
        <translation>Iterative deepening menelusuri %1 node dalam %2 pencarian.</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Kedalaman %1</translation>
    </message>
    <message>
        <source>The agent returns %1, but the reference has %2 for this position in its transposition table.</source>
        <translation>Agen mengembalikan %1, tetapi acuan menyimpan %2 untuk posisi ini di tabel transposisinya.</translation>
    </message>
    <message>
        <source>The agent gives this outcome a probability of %1, and the reference gives it %2.</source>
        <translation>Agen memberi hasil ini peluang %1, sedangkan acuan memberinya %2.</translation>
    </message>
    <message>
        <source>The agent treats this as a chance node, but in the reference a player chooses here.</source>
        <translation>Agen menganggap ini node peluang, tetapi pada acuan seorang pemain memilih di sini.</translation>
    </message>
    <message>
        <source>The agent lets a player choose here, but in the reference this is a chance node.</source>
        <translation>Agen membiarkan pemain memilih di sini, tetapi pada acuan ini adalah node peluang.</translation>
    </message>
    <message>
        <source>in table</source>
        <translation>di tabel</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Peluang</translation>
    </message>
    <message>
        <source>  probability %1</source>
        <translation>  peluang %1</translation>
    </message>
    <message>
        <source>This graph stops at depth %1, because all %2 nodes would be too many for Graphviz. The CSV export lists them all.</source>
        <translation>Graf ini berhenti pada kedalaman %1, karena seluruh %2 node terlalu banyak bagi Graphviz. Ekspor CSV memuat semuanya.</translation>
    </message>
    <message>
        <source>%1 × (%2)</source>
        <translation>%1 × (%2)</translation>
    </message>
    <message>
        <source>%1/%2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Pruning and the transposition table skipped %1 of the nodes.</source>
        <translation>Pemangkasan dan tabel transposisi melewati %1 node.</translation>
    </message>
    <message>
        <source>The transposition table skipped %1 of the nodes.</source>
        <translation>Tabel transposisi melewati %1 node.</translation>
    </message>
    <message>
        <source>which has an expected value of %1</source>
        <translation>dengan nilai harapan %1</translation>
    </message>
    <message>
        <source>which holds the value down to %1</source>
        <translation>yang menahan nilai pada %1</translation>
    </message>
    <message>
        <source>Suppose that chance gives %1, which has probability %2.</source>
        <translation>Misalkan hasil acaknya %1, dengan peluang %2.</translation>
    </message>
    <message>
        <source>Chance acts next, so this node is worth the average of its outcomes, weighted by their probabilities.</source>
        <translation>Berikutnya hasil ditentukan secara acak, jadi nilai node ini adalah rata-rata hasilnya, dibobot menurut peluangnya.</translation>
    </message>
    <message>
        <source>%1 × %2 (%3)</source>
        <translation>%1 × %2 (%3)</translation>
    </message>
    <message>
        <source>That is the sum of these terms: %1.</source>
        <translation>Nilai itu adalah jumlah suku-suku ini: %1.</translation>
    </message>
    <message>
        <source>The search has met this position before, at a node that is not recorded here.</source>
        <translation>Pencarian pernah menemui posisi ini, pada node yang tidak tercatat di sini.</translation>
    </message>
    <message>
        <source>The search has met this position before, after %1.</source>
        <translation>Pencarian pernah menemui posisi ini, setelah %1.</translation>
    </message>
    <message>
        <source>The transposition table says that it is worth %1, so it is not searched again.</source>
        <translation>Menurut tabel transposisi nilainya %1, jadi posisi ini tidak ditelusuri lagi.</translation>
    </message>
    <message>
        <source>%1 adds %2 = %3 to the expected value. The sum so far is %4.</source>
        <translation>%1 menambahkan %2 = %3 pada nilai harapan. Jumlahnya sejauh ini %4.</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>The expected value is %1 = %2.</source>
        <translation>Nilai harapannya %1 = %2.</translation>
    </message>
    <message>
        <source>The search returns %1 instead.</source>
        <translation>Namun pencarian mengembalikan %1.</translation>
    </message>
    <message>
        <source>%1 has found a move worth %2. Nothing can be better, so the other moves need not be tried.</source>
        <translation>%1 telah menemukan langkah bernilai %2. Tidak ada yang lebih baik, jadi langkah lain tidak perlu dicoba.</translation>
    </message>
    <message>
        <source>expectimax(node):</source>
        <translation>expectimax(node):</translation>
    </message>
    <message>
        <source>  for each move or outcome:</source>
        <translation>  untuk tiap langkah atau hasil:</translation>
    </message>
    <message>
        <source>    v = expectimax(child)</source>
        <translation>    v = expectimax(anak)</translation>
    </message>
    <message>
        <source>    MAX: value = max(value, v)</source>
        <translation>    MAX: nilai = max(nilai, v)</translation>
    </message>
    <message>
        <source>    MIN: value = min(value, v)</source>
        <translation>    MIN: nilai = min(nilai, v)</translation>
    </message>
    <message>
        <source>    CHANCE: value = value + P(child) × v</source>
        <translation>    PELUANG: nilai = nilai + P(anak) × v</translation>
    </message>
    <message>
        <source>  return value</source>
        <translation>  kembalikan nilai</translation>
    </message>
    <message>
        <source>The search has depth %1, and this tree stops at depth %2. Each number is the expectimax value of the part that is left out.</source>
        <translation>Kedalaman pencarian %1, dan pohon ini berhenti pada kedalaman %2. Tiap angka adalah nilai expectimax dari bagian yang tidak ditampilkan.</translation>
    </message>
    <message>
        <source>A value must be &quot;inf&quot;, &quot;-inf&quot;, or a number with at most 15 digits before its point.</source>
        <translation>Nilai harus berupa &quot;inf&quot;, &quot;-inf&quot;, atau bilangan dengan paling banyak 15 angka di depan titiknya.</translation>
    </message>
    <message>
        <source>A twin must be a node whose search has already finished.</source>
        <translation>Kembaran harus berupa node yang sudah selesai ditelusuri.</translation>
    </message>
    <message>
        <source>A chance node needs a child that was searched.</source>
        <translation>Node peluang memerlukan anak yang ditelusuri.</translation>
    </message>
    <message>
        <source>The lead in cards, on the board and in hand.</source>
        <translation>Keunggulan jumlah kartu, di papan dan di tangan.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Sudut</translation>
    </message>
    <message>
        <source>The lead in corner cards, which can be attacked from only two sides.</source>
        <translation>Keunggulan jumlah kartu di sudut, yang hanya dapat diserang dari dua sisi.</translation>
    </message>
    <message>
        <source>Safe cards</source>
        <translation>Kartu aman</translation>
    </message>
    <message>
        <source>The lead in cards that have no empty cell beside them.</source>
        <translation>Keunggulan jumlah kartu yang tidak bersebelahan dengan kotak kosong.</translation>
    </message>
    <message>
        <source>Ranks in hand</source>
        <translation>Angka di tangan</translation>
    </message>
    <message>
        <source>The lead in the sum of the ranks of the cards that are still in hand.</source>
        <translation>Keunggulan jumlah angka pada kartu yang masih di tangan.</translation>
    </message>
    <message>
        <source>Which moves to try first: cell by cell, by how many cards they flip, with the cells in a random order, or by their true values, which a real search cannot know.</source>
        <translation>Langkah mana yang dicoba lebih dahulu: kotak demi kotak, menurut banyaknya kartu yang dibalik, dengan urutan kotak acak, atau menurut nilai sebenarnya, yang tidak dapat diketahui pencarian sungguhan.</translation>
    </message>
    <message>
        <source>Most flips first</source>
        <translation>Balikan terbanyak</translation>
    </message>
    <message>
        <source>Fewest flips first</source>
        <translation>Balikan tersedikit</translation>
    </message>
    <message>
        <source>Pick the next role</source>
        <translation>Pilih peran berikutnya</translation>
    </message>
    <message>
        <source>Use Bayes&apos; rule to find the posterior probability of each role.</source>
        <translation>Gunakan aturan Bayes untuk mencari peluang posterior setiap peran.</translation>
    </message>
    <message>
        <source>P(%1 is %2), by evidence</source>
        <translation>P(%1 adalah %2), per bukti</translation>
    </message>
    <message>
        <source>start from the prior</source>
        <translation>mulai dari prior</translation>
    </message>
    <message>
        <source>for each piece of evidence:</source>
        <translation>untuk setiap bukti:</translation>
    </message>
    <message>
        <source>  product = prior × likelihood</source>
        <translation>  hasil kali = prior × likelihood</translation>
    </message>
    <message>
        <source>  total = sum of the products</source>
        <translation>  total = jumlah semua hasil kali</translation>
    </message>
    <message>
        <source>  posterior = product ÷ total</source>
        <translation>  posterior = hasil kali ÷ total</translation>
    </message>
    <message>
        <source>  prior = posterior</source>
        <translation>  prior = posterior</translation>
    </message>
    <message>
        <source>The genetic algorithm (GA) scores the same evidence, but only on the assignments of roles that are in its population.</source>
        <translation>Algoritma genetika (GA) menilai bukti yang sama, tetapi hanya pada susunan peran yang ada dalam populasinya.</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Hasil kali</translation>
    </message>
    <message>
        <source>p × L ÷ total</source>
        <translation>p × L ÷ total</translation>
    </message>
    <message>
        <source>GA</source>
        <translation>GA</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>taksiran</translation>
    </message>
    <message>
        <source>fits rule %1</source>
        <translation>sesuai aturan %1</translation>
    </message>
    <message>
        <source>Choose steps from 1 to %1: write one step, a range such as 2-5, or &quot;all&quot;.</source>
        <translation>Pilih tahap dari 1 sampai %1: tulis satu tahap, rentang seperti 2-5, atau &quot;all&quot;.</translation>
    </message>
    <message>
        <source>There is no playout %1. The last one is number %2.</source>
        <translation>Simulasi %1 tidak ada. Yang terakhir bernomor %2.</translation>
    </message>
    <message>
        <source>Repeating the search to reach playout %1…</source>
        <translation>Mengulang pencarian untuk mencapai simulasi %1…</translation>
    </message>
    <message>
        <source>Show a playout</source>
        <translation>Lihat satu simulasi</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>Pembagian berikutnya</translation>
    </message>
    <message>
        <source>The random moves</source>
        <translation>Langkah-langkah acak</translation>
    </message>
    <message>
        <source>A playout in sampled deal %1, whose hidden cards are a guess</source>
        <translation>Simulasi pada sampel pembagian %1, yang kartu tersembunyinya hanya tebakan</translation>
    </message>
    <message>
        <source>Playouts: %1</source>
        <translation>Simulasi: %1</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>dari %1</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Blok %1</translation>
    </message>
    <message>
        <source>The principal variation: best play by both sides</source>
        <translation>Variasi utama: permainan terbaik kedua pihak</translation>
    </message>
    <message>
        <source>Best play after %1</source>
        <translation>Permainan terbaik setelah %1</translation>
    </message>
    <message>
        <source>A circle is a chance node, and each of its outcomes is marked with its probability.</source>
        <translation>Lingkaran adalah node peluang, dan tiap hasilnya ditandai dengan peluangnya.</translation>
    </message>
    <message>
        <source>the best move</source>
        <translation>langkah terbaik</translation>
    </message>
    <message>
        <source>Chance: the expected value</source>
        <translation>Peluang: nilai harapan</translation>
    </message>
    <message>
        <source>an outcome&apos;s probability</source>
        <translation>peluang sebuah hasil</translation>
    </message>
    <message>
        <source>Nodes visited at each depth, on a logarithmic scale (b = %1)</source>
        <translation>Node yang ditelusuri per kedalaman, skala logaritmik (b = %1)</translation>
    </message>
    <message>
        <source>Depth d</source>
        <translation>Kedalaman d</translation>
    </message>
    <message>
        <source>Nodes visited in all</source>
        <translation>Total node yang ditelusuri</translation>
    </message>
    <message>
        <source>Each line is a search of this position to depth %1, and all find the same value. With b moves in an average position, minimax visits about b^d nodes at depth d, and alpha-beta in the optimal order about b^(d/2).</source>
        <translation>Tiap garis adalah pencarian posisi ini sampai kedalaman %1, dan semuanya menemukan nilai yang sama. Dengan rata-rata b langkah per posisi, minimax menelusuri sekitar b^d node pada kedalaman d, dan alpha-beta dengan urutan optimal sekitar b^(d/2).</translation>
    </message>
    <message>
        <source>Every line but minimax&apos;s is alpha-beta. The line for iterative deepening adds up all of its searches.</source>
        <translation>Semua garis selain minimax adalah alpha-beta. Garis iterative deepening menjumlahkan semua pencariannya.</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Fitur</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Bobot</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Besaran</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Suku</translation>
    </message>
    <message>
        <source>Searching with each option: %1 nodes.</source>
        <translation>Mencari dengan tiap opsi: %1 node.</translation>
    </message>
    <message>
        <source>Nodes visited by each search option</source>
        <translation>Node yang ditelusuri tiap opsi pencarian</translation>
    </message>
    <message>
        <source>Next position that is found in the transposition table</source>
        <translation>Posisi berikutnya yang ditemukan di tabel transposisi</translation>
    </message>
    <message>
        <source>Why %1 was not searched again</source>
        <translation>Mengapa %1 tidak ditelusuri lagi</translation>
    </message>
    <message>
        <source>Show the earlier node</source>
        <translation>Lihat node sebelumnya</translation>
    </message>
    <message>
        <source>Nobody has a move to choose in this position.</source>
        <translation>Tidak ada pemain yang perlu memilih langkah pada posisi ini.</translation>
    </message>
    <message>
        <source>Search: %1 to move</source>
        <translation>Pencarian: giliran %1</translation>
    </message>
    <message>
        <source>Reached the optimum (95% interval)</source>
        <translation>Mencapai optimum (selang 95%)</translation>
    </message>
    <message>
        <source>The comparison was stopped. These are the results of the previous one.</source>
        <translation>Perbandingan dihentikan. Ini hasil perbandingan sebelumnya.</translation>
    </message>
    <message>
        <source>The comparison was stopped.</source>
        <translation>Perbandingan dihentikan.</translation>
    </message>
    <message>
        <source>These settings are kept as a curve of their own. Now change the settings on the left.</source>
        <translation>Pengaturan ini disimpan sebagai kurva tersendiri. Sekarang ubah pengaturan di sebelah kiri.</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;</source>
        <translation>Hapus &quot;%1&quot;</translation>
    </message>
    <message>
        <source>GA lab</source>
        <translation>Lab algoritma genetika</translation>
    </message>
    <message>
        <source>These are the lessons that you have opened or saved, and those in %1.</source>
        <translation>Ini pelajaran yang pernah Anda buka atau simpan, dan yang ada di %1.</translation>
    </message>
    <message>
        <source>✗ Missing</source>
        <translation>✗ Hilang</translation>
    </message>
    <message>
        <source>✗ Damaged</source>
        <translation>✗ Rusak</translation>
    </message>
    <message>
        <source>The file has been moved or deleted.</source>
        <translation>Berkasnya telah dipindahkan atau dihapus.</translation>
    </message>
    <message>
        <source>The image %1 is missing. Put it in the lesson&apos;s folder, %2.</source>
        <translation>Gambar %1 tidak ditemukan. Letakkan di folder pelajaran, %2.</translation>
    </message>
    <message>
        <source>The image %1 is a link to a file outside the lesson&apos;s folder. Copy the file into that folder.</source>
        <translation>Gambar %1 adalah tautan ke berkas di luar folder pelajaran. Salin berkasnya ke folder itu.</translation>
    </message>
    <message>
        <source>The image %1 is too large. It may have %2 MiB, and %3 pixels on each side.</source>
        <translation>Gambar %1 terlalu besar. Batasnya %2 MiB, dan %3 piksel pada tiap sisi.</translation>
    </message>
    <message>
        <source>The image %1 cannot be read. Save it as PNG or JPEG.</source>
        <translation>Gambar %1 tidak dapat dibaca. Simpan sebagai PNG atau JPEG.</translation>
    </message>
    <message>
        <source>The expected value is %1.</source>
        <translation>Nilai harapannya %1.</translation>
    </message>
    <message>
        <source>%1 plays %2, for a value of %3.</source>
        <translation>%1 memainkan %2, dengan nilai %3.</translation>
    </message>
    <message>
        <source>The search visited %1 of %2 nodes.</source>
        <translation>Pencarian menelusuri %1 dari %2 node.</translation>
    </message>
    <message>
        <source>Alpha-beta pruning</source>
        <translation>Alpha-beta pruning</translation>
    </message>
    <message>
        <source>Chance nodes</source>
        <translation>Node peluang</translation>
    </message>
    <message>
        <source>Two opponents in a row</source>
        <translation>Dua lawan berturut-turut</translation>
    </message>
    <message>
        <source>The same position twice</source>
        <translation>Posisi yang sama dua kali</translation>
    </message>
    <message>
        <source>%1 could not be opened as a tree. %2</source>
        <translation>%1 tidak dapat dibuka sebagai pohon. %2</translation>
    </message>
    <message>
        <source>The tree was not saved. %1</source>
        <translation>Pohon tidak disimpan. %1</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>Episode</translation>
    </message>
    <message>
        <source>Learning rate α</source>
        <translation>Laju belajar α</translation>
    </message>
    <message>
        <source>The share of the error that each update corrects, from 0 to 1.</source>
        <translation>Bagian galat yang dikoreksi oleh setiap pembaruan, dari 0 sampai 1.</translation>
    </message>
    <message>
        <source>Discount γ</source>
        <translation>Diskon γ</translation>
    </message>
    <message>
        <source>What a reward is worth if it comes one step later, from 0 to 1.</source>
        <translation>Nilai sebuah imbalan jika datang satu langkah kemudian, dari 0 sampai 1.</translation>
    </message>
    <message>
        <source>Exploration ε</source>
        <translation>Eksplorasi ε</translation>
    </message>
    <message>
        <source>The chance of a random action during training, from 0 to 1.</source>
        <translation>Peluang tindakan acak selama pelatihan, dari 0 sampai 1.</translation>
    </message>
    <message>
        <source>The same seed gives the same run. Leave it empty for a random one.</source>
        <translation>Seed yang sama memberi pelatihan yang sama. Kosongkan untuk seed acak.</translation>
    </message>
    <message>
        <source>Reward for a step</source>
        <translation>Imbalan per langkah</translation>
    </message>
    <message>
        <source>The reward for each move that enters neither an exit nor the cliff.</source>
        <translation>Imbalan untuk setiap langkah yang tidak masuk ke pintu keluar atau jurang.</translation>
    </message>
    <message>
        <source>Chance of slipping</source>
        <translation>Peluang tergelincir</translation>
    </message>
    <message>
        <source>The chance that a move goes sideways, half to the left and half to the right.</source>
        <translation>Peluang sebuah langkah menyimpang, separuh ke kiri dan separuh ke kanan.</translation>
    </message>
    <message>
        <source>Run %1: %2 · α %3 · γ %4 · ε %5 · seed %6</source>
        <translation>Pelatihan %1: %2 · α %3 · γ %4 · ε %5 · seed %6</translation>
    </message>
    <message>
        <source>%1 falling</source>
        <translation>%1 menurun</translation>
    </message>
    <message>
        <source>%1 (saved)</source>
        <translation>%1 (tersimpan)</translation>
    </message>
    <message>
        <source>Stop training</source>
        <translation>Hentikan pelatihan</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Latih</translation>
    </message>
    <message>
        <source>Training has begun. The curve appears when its first point has been measured.</source>
        <translation>Pelatihan telah dimulai. Kurva muncul setelah titik pertamanya diukur.</translation>
    </message>
    <message>
        <source>Q-learning learns the value of each action from rewards alone. Choose a game or a grid world, and press Train. You can then step through single updates with their numbers.</source>
        <translation>Q-learning mempelajari nilai setiap tindakan hanya dari imbalan. Pilih permainan atau dunia kisi, lalu tekan Latih. Setelah itu Anda bisa menelusuri setiap pembaruan beserta angkanya.</translation>
    </message>
    <message>
        <source>Your own grid</source>
        <translation>Kisi Anda sendiri</translation>
    </message>
    <message>
        <source>Quit without saving what was learned?</source>
        <translation>Keluar tanpa menyimpan hasil belajar?</translation>
    </message>
    <message>
        <source>Trained policies that are not saved: %1. To keep one, cancel, and save it on the Q-learning page under Learn.</source>
        <translation>Kebijakan terlatih yang belum disimpan: %1. Untuk menyimpannya, batalkan, lalu simpan di halaman Q-learning di bagian Belajar.</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Keluar tanpa menyimpan</translation>
    </message>
    <message>
        <source>Choose a policy file</source>
        <translation>Pilih berkas kebijakan</translation>
    </message>
    <message>
        <source>Give either files of cases or --tree.</source>
        <translation>Berikan berkas kasus atau --tree, salah satu saja.</translation>
    </message>
    <message>
        <source>--board needs a case or a game file, and the format svg, png or pdf.</source>
        <translation>--board memerlukan kasus atau berkas permainan, dan format svg, png, atau pdf.</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Kurva belajar</translation>
    </message>
    <message>
        <source>While training</source>
        <translation>Saat berlatih</translation>
    </message>
    <message>
        <source>Greedy policy</source>
        <translation>Kebijakan greedy</translation>
    </message>
    <message>
        <source>The seed was %1. To play the policy, name the agent learned:file=%2</source>
        <translation>Seed-nya %1. Untuk memainkan kebijakan ini, sebutkan agen learned:file=%2</translation>
    </message>
    <message>
        <source>Interrupted before the first game ended, so no file was written.</source>
        <translation>Dihentikan sebelum permainan pertama berakhir, jadi tidak ada berkas yang ditulis.</translation>
    </message>
    <message>
        <source>Interrupted after %1 of %2 games. The file holds what was learned so far.</source>
        <translation>Dihentikan setelah %1 dari %2 permainan. Berkas memuat hasil belajar sejauh ini.</translation>
    </message>
    <message>
        <source>This is a folder, a pipe or a device, not an ordinary file.</source>
        <translation>Ini folder, pipa, atau perangkat, bukan berkas biasa.</translation>
    </message>
    <message>
        <source>Whose role to work out</source>
        <translation>Peran siapa yang dihitung</translation>
    </message>
    <message>
        <source>The posterior after each piece of evidence</source>
        <translation>Posterior setelah setiap bukti</translation>
    </message>
    <message>
        <source>Whoever acted</source>
        <translation>Pelaku aksi</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>Dari tahap</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>Sampai tahap</translation>
    </message>
    <message>
        <source>The learned values</source>
        <translation>Nilai yang dipelajari</translation>
    </message>
    <message>
        <source>The numbers of this update</source>
        <translation>Angka-angka pembaruan ini</translation>
    </message>
    <message>
        <source>Next recorded episode</source>
        <translation>Episode terekam berikutnya</translation>
    </message>
    <message>
        <source>Next update that changes a value</source>
        <translation>Pembaruan berikutnya yang mengubah nilai</translation>
    </message>
    <message>
        <source>Playout</source>
        <translation>Simulasi</translation>
    </message>
    <message>
        <source>Type the number of any playout, and press Enter to step through it</source>
        <translation>Ketik nomor simulasi mana pun, lalu tekan Enter untuk menelusurinya</translation>
    </message>
    <message>
        <source>Previous playout</source>
        <translation>Simulasi sebelumnya</translation>
    </message>
    <message>
        <source>Next playout</source>
        <translation>Simulasi berikutnya</translation>
    </message>
    <message>
        <source>Sampled deals</source>
        <translation>Sampel pembagian</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>jumlah</translation>
    </message>
    <message>
        <source>The chromosomes, drawn as solutions</source>
        <translation>Kromosom, digambar sebagai solusi</translation>
    </message>
    <message>
        <source>Compare the search options</source>
        <translation>Bandingkan opsi pencarian</translation>
    </message>
    <message>
        <source>Include the heading and caption</source>
        <translation>Sertakan judul dan keterangan</translation>
    </message>
    <message>
        <source>Include the board</source>
        <translation>Sertakan papan</translation>
    </message>
    <message>
        <source>Search this position</source>
        <translation>Telusuri posisi ini</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>Optimum</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Evaluasi</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Bandingkan dengan</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Jumlah seed</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Ekspor…</translation>
    </message>
    <message>
        <source>A copy of the present settings</source>
        <translation>Salinan pengaturan saat ini</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Masalah</translation>
    </message>
    <message>
        <source>Default settings</source>
        <translation>Pengaturan bawaan</translation>
    </message>
    <message>
        <source>One run</source>
        <translation>Satu percobaan</translation>
    </message>
    <message>
        <source>Many seeds</source>
        <translation>Banyak seed</translation>
    </message>
    <message>
        <source>Textbook example</source>
        <translation>Contoh buku teks</translation>
    </message>
    <message>
        <source>Step through Russell and Norvig&apos;s four boards of 8 queens.</source>
        <translation>Telusuri empat papan 8 ratu dari Russell dan Norvig, tahap demi tahap.</translation>
    </message>
    <message>
        <source>Does crossover help?</source>
        <translation>Apakah crossover membantu?</translation>
    </message>
    <message>
        <source>Compare runs with and without crossover, on a problem made of traps.</source>
        <translation>Bandingkan percobaan dengan dan tanpa crossover, pada masalah yang berisi jebakan.</translation>
    </message>
    <message>
        <source>Your lessons</source>
        <translation>Pelajaran Anda</translation>
    </message>
    <message>
        <source>Remove from this list</source>
        <translation>Hapus dari daftar ini</translation>
    </message>
    <message>
        <source>Evolve solutions to 8 queens, a knapsack and more.</source>
        <translation>Evolusikan solusi untuk 8 ratu, knapsack, dan lainnya.</translation>
    </message>
    <message>
        <source>Train an agent, and step through its updates.</source>
        <translation>Latih agen, dan telusuri pembaruannya.</translation>
    </message>
    <message>
        <source>Choose all that apply.</source>
        <translation>Pilih semua yang benar.</translation>
    </message>
    <message>
        <source>[To show a picture, give the step an &quot;image&quot;.]</source>
        <translation>[Untuk menampilkan gambar, beri tahap ini &quot;image&quot;.]</translation>
    </message>
    <message>
        <source>Write a leaf as its value, and any other node as its children in brackets. Max moves first and the players alternate, unless a node states its kind, as in max(chance(0.25*8 0.75*min(1 2)) 2.5). To name a node, write B=min(3 5) or x=3.</source>
        <translation>Tulis daun sebagai nilainya, dan node lain sebagai anak-anaknya dalam kurung. Max melangkah lebih dahulu dan pemain bergantian, kecuali node menyebut jenisnya, misalnya max(chance(0.25*8 0.75*min(1 2)) 2.5). Untuk menamai node, tulis B=min(3 5) atau x=3.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Contoh</translation>
    </message>
    <message>
        <source>Open a tree…</source>
        <translation>Buka pohon…</translation>
    </message>
    <message>
        <source>Save this tree…</source>
        <translation>Simpan pohon ini…</translation>
    </message>
    <message>
        <source>Open a tree</source>
        <translation>Buka pohon</translation>
    </message>
    <message>
        <source>Save this tree</source>
        <translation>Simpan pohon ini</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Pohon</translation>
    </message>
    <message>
        <source>What to learn</source>
        <translation>Yang dipelajari</translation>
    </message>
    <message>
        <source>The grid</source>
        <translation>Kisi</translation>
    </message>
    <message>
        <source>You can edit the grid. S is the start, # a wall, G a goal, and a number an exit with that reward. C is a cliff: it costs 100, and leads back to S.</source>
        <translation>Anda bisa mengubah kisi ini. S adalah awal, # dinding, G tujuan, dan angka adalah pintu keluar dengan imbalan itu. C adalah jurang: biayanya 100, lalu kembali ke S.</translation>
    </message>
    <message>
        <source>α falls during the run</source>
        <translation>α turun selama pelatihan</translation>
    </message>
    <message>
        <source>Where rewards are random, the values settle only if the learning rate falls.</source>
        <translation>Jika imbalannya acak, nilai hanya menjadi stabil bila laju belajar turun.</translation>
    </message>
    <message>
        <source>Q(S, A) ← Q(S, A) + α [R + γ max Q(S′, a) − Q(S, A)]</source>
        <translation>Q(S, A) ← Q(S, A) + α [R + γ maks Q(S′, a) − Q(S, A)]</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Pelatihan</translation>
    </message>
    <message>
        <source>Save the policy…</source>
        <translation>Simpan kebijakan…</translation>
    </message>
    <message>
        <source>Play against it</source>
        <translation>Lawan agen ini</translation>
    </message>
    <message>
        <source>Save the policy</source>
        <translation>Simpan kebijakan</translation>
    </message>
    <message>
        <source>Policy files</source>
        <translation>Berkas kebijakan</translation>
    </message>
    <message>
        <source>Learned policy…</source>
        <translation>Kebijakan terlatih…</translation>
    </message>
    <message>
        <source>Never tried in training · features: %1</source>
        <translation>Tidak pernah dicoba saat pelatihan · fitur: %1</translation>
    </message>
    <message>
        <source>Updates: %2 · features: %1</source>
        <translation>Pembaruan: %2 · fitur: %1</translation>
    </message>
    <message>
        <source>discard %1 as the second card</source>
        <translation>buang %1 sebagai kartu kedua</translation>
    </message>
    <message>
        <source>regain a life by discarding %1 and another card</source>
        <translation>pulihkan satu nyawa dengan membuang %1 dan satu kartu lain</translation>
    </message>
    <message>
        <source>Your lives are at %1 of %2, and nobody can reach you.</source>
        <translation>Nyawa Anda %1 dari %2, dan tidak ada yang dapat menjangkau Anda.</translation>
    </message>
    <message>
        <source>Your lives are at %1 of %2, and you are within reach of %3.</source>
        <translation>Nyawa Anda %1 dari %2, dan Anda berada dalam jangkauan %3.</translation>
    </message>
    <message>
        <source>Your lives rise from %1 to %2.</source>
        <translation>Nyawa Anda naik dari %1 menjadi %2.</translation>
    </message>
    <message>
        <source>You regain no life.</source>
        <translation>Nyawa Anda tidak bertambah.</translation>
    </message>
    <message>
        <source>Whoever could reach you still can.</source>
        <translation>Siapa pun yang dapat menjangkau Anda masih dapat melakukannya.</translation>
    </message>
    <message>
        <source>This move takes you out of reach of %1.</source>
        <translation>Langkah ini membuat Anda lepas dari jangkauan %1.</translation>
    </message>
    <message>
        <source>You can shoot as often as you like.</source>
        <translation>Anda dapat menembak sesering yang Anda mau.</translation>
    </message>
    <message>
        <source>This move attacks your friends as well as your enemies.</source>
        <translation>Langkah ini menyerang kawan maupun lawan Anda.</translation>
    </message>
    <message>
        <source>It could eliminate %1.</source>
        <translation>Langkah ini dapat menyingkirkan %1.</translation>
    </message>
    <message>
        <source>Your enemies are healed too.</source>
        <translation>Nyawa musuh Anda juga pulih.</translation>
    </message>
    <message>
        <source>You get more cards to play in this turn.</source>
        <translation>Anda mendapat kartu tambahan untuk dimainkan pada giliran ini.</translation>
    </message>
    <message>
        <source>Everyone gains a card, and you choose first.</source>
        <translation>Semua pemain mendapat satu kartu, dan Anda memilih lebih dulu.</translation>
    </message>
    <message>
        <source>About one shot in four now misses you.</source>
        <translation>Kini sekitar satu dari empat tembakan ke arah Anda meleset.</translation>
    </message>
    <message>
        <source>It could cost you three lives, and you have %1.</source>
        <translation>Anda bisa kehilangan tiga nyawa, sedangkan nyawa Anda %1.</translation>
    </message>
    <message>
        <source>You give up a card that could save a life.</source>
        <translation>Anda melepas kartu yang dapat menyelamatkan satu nyawa.</translation>
    </message>
    <message>
        <source>Your hand is then empty.</source>
        <translation>Tangan Anda menjadi kosong.</translation>
    </message>
    <message>
        <source>You still hold %1.</source>
        <translation>Anda masih memegang %1.</translation>
    </message>
    <message>
        <source>You hold a Beer that would give you a life back.</source>
        <translation>Anda memegang Beer yang dapat memulihkan satu nyawa.</translation>
    </message>
    <message>
        <source>You give up %1 without playing it.</source>
        <translation>Anda melepas %1 tanpa memainkannya.</translation>
    </message>
    <message>
        <source>You keep %1.</source>
        <translation>Anda menyimpan %1.</translation>
    </message>
    <message>
        <source>You gain a card that could save a life.</source>
        <translation>Anda mendapat kartu yang dapat menyelamatkan satu nyawa.</translation>
    </message>
    <message>
        <source>You gain %1, and leave the rest to the others.</source>
        <translation>Anda mendapat %1, dan sisanya untuk pemain lain.</translation>
    </message>
    <message>
        <source>The scene&apos;s agent ran no playout %1 of a Monte Carlo tree search.</source>
        <translation>Agen pada adegan ini tidak menjalankan simulasi %1 dalam Monte Carlo tree search.</translation>
    </message>
    <message>
        <source>top side</source>
        <translation>sisi atas</translation>
    </message>
    <message>
        <source>right side</source>
        <translation>sisi kanan</translation>
    </message>
    <message>
        <source>bottom side</source>
        <translation>sisi bawah</translation>
    </message>
    <message>
        <source>left side</source>
        <translation>sisi kiri</translation>
    </message>
    <message>
        <source>The weakest side that your card leaves open is its %1, with rank %2.</source>
        <translation>Sisi terbuka yang paling lemah pada kartu Anda adalah %1, dengan angka %2.</translation>
    </message>
    <message>
        <source>You can win it back with %1.</source>
        <translation>Anda dapat merebutnya kembali dengan %1.</translation>
    </message>
    <message>
        <source>You cannot win it back on your next move.</source>
        <translation>Anda tidak dapat merebutnya kembali pada langkah berikutnya.</translation>
    </message>
    <message>
        <source>The %1 of %2 is open, and %3 beats its %4.</source>
        <translation>Pada %2, %1 terbuka, dan %3 mengalahkan angka %4 di sana.</translation>
    </message>
    <message>
        <source>The game ends %1 to %2.</source>
        <translation>Permainan berakhir %1 lawan %2.</translation>
    </message>
    <message>
        <source>no more cards</source>
        <translation>nol kartu lagi</translation>
    </message>
    <message>
        <source>In a perfect finish, you flip %1, and lose %2.</source>
        <translation>Jika sisanya dimainkan sempurna, Anda membalik %1, dan kehilangan %2.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows.</source>
        <translation>Ini %1 baris pertama dari %2.</translation>
    </message>
    <message>
        <source>Offer %1</source>
        <translation>Tawaran %1</translation>
    </message>
    <message>
        <source>Each row is an amount that the held box could contain, and each column is an offer that the banker could make. The letter says who would win.</source>
        <translation>Setiap baris adalah jumlah yang mungkin ada di kotak yang dipegang, dan setiap kolom adalah tawaran yang mungkin diajukan banker. Hurufnya menunjukkan siapa yang menang.</translation>
    </message>
    <message>
        <source>The Chance table bot looks only at this offer, and would accept it.</source>
        <translation>Bot Tabel peluang hanya melihat tawaran ini, dan akan menerimanya.</translation>
    </message>
    <message>
        <source>The Chance table bot looks only at this offer, and would reject it.</source>
        <translation>Bot Tabel peluang hanya melihat tawaran ini, dan akan menolaknya.</translation>
    </message>
    <message>
        <source>Once the later offers are counted, the other answer is better.</source>
        <translation>Jika tawaran berikutnya ikut dihitung, jawaban yang lain lebih baik.</translation>
    </message>
    <message>
        <source>The contestant wins %1 of the time by accepting.</source>
        <translation>Peluang menang kontestan %1 jika menerima.</translation>
    </message>
    <message>
        <source>Each column is an offer that the banker could make. The offers are a share of the average amount in the closed boxes.</source>
        <translation>Setiap kolom adalah tawaran yang mungkin diajukan banker. Besarnya adalah sebagian dari rata-rata isi kotak yang masih tertutup.</translation>
    </message>
    <message>
        <source>If the offer is rejected, the banker wins in %1 of the %2 cells.</source>
        <translation>Jika tawaran ditolak, banker menang pada %1 dari %2 sel.</translation>
    </message>
    <message>
        <source>Accepting swaps the winners, because a low amount in the box is now good for the contestant. The banker wins in %1 of the %2 cells.</source>
        <translation>Menerima tawaran menukar pemenangnya, karena isi kotak yang kecil kini menguntungkan kontestan. Banker menang pada %1 dari %2 sel.</translation>
    </message>
    <message>
        <source>Once the offer is known, only its column matters. If it is accepted, the banker wins with %1 of the %2 amounts, and the contestant&apos;s chance is %3.</source>
        <translation>Setelah tawaran diketahui, hanya kolomnya yang penting. Jika diterima, banker menang pada %1 dari %2 jumlah, dan peluang kontestan %3.</translation>
    </message>
    <message>
        <source>Choices checked: %1. These are the %3 worst of %2 mistakes.</source>
        <translation>Pilihan yang diperiksa: %1. Inilah %3 yang terburuk dari %2 kesalahan.</translation>
    </message>
    <message>
        <source>Tip: Easy bots play at random, so their attacks say nothing about their roles, whatever the panel estimates.</source>
        <translation>Tips: bot Mudah bermain acak, jadi serangannya tidak menunjukkan perannya, apa pun perkiraan panel.</translation>
    </message>
    <message>
        <source>%1&apos;s box holds %2, exactly the offer, so the game is a draw.</source>
        <translation>Kotak %1 berisi %2, sama dengan tawaran, jadi permainan seri.</translation>
    </message>
    <message>
        <source>%1&apos;s box holds %2, more than the accepted offer of %3, so the banker wins.</source>
        <translation>Kotak %1 berisi %2, lebih besar daripada tawaran %3 yang diterima, jadi banker menang.</translation>
    </message>
    <message>
        <source>%1&apos;s box holds %2, less than the accepted offer of %3, so %1 beats the banker.</source>
        <translation>Kotak %1 berisi %2, lebih kecil daripada tawaran %3 yang diterima, jadi %1 mengalahkan banker.</translation>
    </message>
    <message>
        <source>%1&apos;s box holds %2, less than the last offer of %3, so the banker wins. Only the last offer counts.</source>
        <translation>Kotak %1 berisi %2, lebih kecil daripada tawaran terakhir %3, jadi banker menang. Hanya tawaran terakhir yang dihitung.</translation>
    </message>
    <message>
        <source>%1&apos;s box holds %2, more than the last offer of %3, so %1 beats the banker. Only the last offer counts.</source>
        <translation>Kotak %1 berisi %2, lebih besar daripada tawaran terakhir %3, jadi %1 mengalahkan banker. Hanya tawaran terakhir yang dihitung.</translation>
    </message>
    <message>
        <source>%1 takes home the offer of %3, and leaves %2 in the box.</source>
        <translation>%1 membawa pulang tawaran %3, dan meninggalkan %2 di dalam kotak.</translation>
    </message>
    <message>
        <source>%1 takes home the %2 in the box.</source>
        <translation>%1 membawa pulang %2 dari dalam kotak.</translation>
    </message>
    <message>
        <source>Earlier move ([)</source>
        <translation>Langkah sebelumnya ([)</translation>
    </message>
    <message>
        <source>Later move (])</source>
        <translation>Langkah sesudahnya (])</translation>
    </message>
    <message>
        <source>This deal is over. The next one is about to start.</source>
        <translation>Babak ini sudah selesai. Babak berikutnya segera dimulai.</translation>
    </message>
    <message>
        <source>Max&apos;s payoff</source>
        <translation>perolehan Max</translation>
    </message>
    <message>
        <source>Max&apos;s payoff, or 0 where the search stops early</source>
        <translation>perolehan Max, atau 0 bila pencarian berhenti lebih awal</translation>
    </message>
    <message>
        <source>A comma separates two leaves, but this one looks like part of a number. Write 2500 for 2,500, or put a space after the comma.</source>
        <translation>Koma memisahkan dua daun, tetapi koma ini tampak seperti bagian dari bilangan. Tulis bilangan tanpa koma, seperti 2500 atau 2.5, atau beri spasi setelah koma.</translation>
    </message>
    <message>
        <source>f(x) = x² on %1 bits</source>
        <translation>f(x) = x² pada %1 bit</translation>
    </message>
    <message>
        <source>OneMax on %1 bits</source>
        <translation>OneMax pada %1 bit</translation>
    </message>
    <message>
        <source>The genes are the binary digits of x, with the highest first.</source>
        <translation>Gen adalah digit biner dari x, mulai dari yang tertinggi.</translation>
    </message>
    <message>
        <source>the square of x.</source>
        <translation>kuadrat dari x.</translation>
    </message>
    <message>
        <source>Each gene is a bit.</source>
        <translation>Setiap gen adalah satu bit.</translation>
    </message>
    <message>
        <source>Ones</source>
        <translation>Bit satu</translation>
    </message>
    <message>
        <source>the number of genes that are 1.</source>
        <translation>banyaknya gen yang bernilai 1.</translation>
    </message>
    <message>
        <source>x = %1</source>
        <translation>x = %1</translation>
    </message>
    <message>
        <source>Ones: %1 of %2</source>
        <translation>Bit satu: %1 dari %2</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>How many genes a chromosome has.</source>
        <translation>Banyaknya gen dalam satu kromosom.</translation>
    </message>
    <message>
        <source>f(x) = x²</source>
        <translation>f(x) = x²</translation>
    </message>
    <message>
        <source>OneMax</source>
        <translation>OneMax</translation>
    </message>
    <message>
        <source>The scenes &quot;%1&quot; and &quot;%2&quot; both have a fact called &quot;%3&quot;. Rename one, because any step may quote any scene&apos;s facts.</source>
        <translation>Adegan &quot;%1&quot; dan &quot;%2&quot; sama-sama memiliki fakta bernama &quot;%3&quot;. Ganti nama salah satunya, karena setiap langkah dapat mengutip fakta dari adegan mana pun.</translation>
    </message>
    <message>
        <source>New population</source>
        <translation>Populasi baru</translation>
    </message>
    <message>
        <source>The search is over. %1&apos;s best move is %2, %3.</source>
        <translation>Pencarian selesai. Langkah terbaik %1 adalah %2, %3.</translation>
    </message>
    <message>
        <source>Your answer was read as %1.</source>
        <translation>Jawaban Anda dibaca sebagai %1.</translation>
    </message>
    <message>
        <source>That cannot be read as a number. Type one such as 1200, -0.5, 2/3 or 40%.</source>
        <translation>Itu tidak dapat dibaca sebagai bilangan. Ketik misalnya 1200, -0,5, 2/3, atau 40%.</translation>
    </message>
    <message>
        <source>This agent ran in a Python session, so only the moves and traces that it saved are here. Choose another agent for its seat.</source>
        <translation>Agen ini berjalan dalam sesi Python, jadi di sini hanya ada langkah dan jejak yang disimpannya. Pilih agen lain untuk kursinya.</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>An agent that ran in a Python session.</source>
        <translation>Agen yang berjalan dalam sesi Python.</translation>
    </message>
    <message>
        <source>An agent&apos;s name must be plain text, of 1 to %1 bytes.</source>
        <translation>Nama agen harus berupa teks biasa sepanjang 1 sampai %1 bita.</translation>
    </message>
    <message>
        <source>Action %1 is not legal now. Choose one that the action mask allows.</source>
        <translation>Aksi %1 tidak sah sekarang. Pilih aksi yang diizinkan oleh masker aksi.</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 2**64 - 1, not %1.</source>
        <translation>Seed adalah bilangan bulat dari 0 sampai 2**64 - 1, bukan %1.</translation>
    </message>
    <message>
        <source>%1 has no encoding as numbers.</source>
        <translation>%1 tidak memiliki pengodean sebagai angka.</translation>
    </message>
    <message>
        <source>There is no seat %1. The seats are 0 to %2.</source>
        <translation>Tidak ada kursi %1. Kursinya bernomor 0 sampai %2.</translation>
    </message>
    <message>
        <source>A game file may hold at most %1 programs.</source>
        <translation>Berkas permainan dapat memuat paling banyak %1 program.</translation>
    </message>
    <message>
        <source>Write each choice as a number or as one lower-case word, not as &quot;%1&quot;.</source>
        <translation>Tulis setiap pilihan sebagai angka atau satu kata berhuruf kecil, bukan &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A range goes from a lower number to a higher one, and neither may have more than 9 digits.</source>
        <translation>Rentang dimulai dari angka yang lebih kecil ke yang lebih besar, masing-masing paling banyak 9 digit.</translation>
    </message>
    <message>
        <source>A range with decimals may hold at most %1 values. Use fewer decimal places, or list the values, as in &quot;0.01, 0.1, 1&quot;.</source>
        <translation>Rentang desimal dapat memuat paling banyak %1 nilai. Kurangi angka di belakang koma, atau daftarkan nilainya, seperti &quot;0.01, 0.1, 1&quot;.</translation>
    </message>
    <message>
        <source>Write a range such as &quot;1 to 9&quot;, or list 2 to %1 choices, as in &quot;fast, slow&quot;.</source>
        <translation>Tulis rentang seperti &quot;1..9&quot;, atau daftarkan 2 sampai %1 pilihan, seperti &quot;cepat, lambat&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a parameter&apos;s name. Use lower-case letters, digits and underscores.</source>
        <translation>&quot;%1&quot; tidak dapat menjadi nama parameter. Gunakan huruf kecil, angka, dan garis bawah.</translation>
    </message>
    <message>
        <source>In the parameter %1: %2</source>
        <translation>Pada parameter %1: %2</translation>
    </message>
    <message>
        <source>An agent may have at most %1 parameters.</source>
        <translation>Agen dapat memiliki paling banyak %1 parameter.</translation>
    </message>
    <message>
        <source>The parameter %1 is declared twice.</source>
        <translation>Parameter %1 dideklarasikan dua kali.</translation>
    </message>
    <message>
        <source>Folder: the one that Glasstable was started in</source>
        <translation>Folder: tempat Glasstable dijalankan</translation>
    </message>
    <message>
        <source>Folder: %1</source>
        <translation>Folder: %1</translation>
    </message>
    <message>
        <source>Parameters: %1</source>
        <translation>Parameter: %1</translation>
    </message>
    <message>
        <source>The folder must be a full path, on one line of at most %1 bytes.</source>
        <translation>Folder harus berupa lokasi lengkap, dalam satu baris paling panjang %1 bita.</translation>
    </message>
    <message>
        <source>An agent&apos;s name is one word of up to %1 letters, digits, dots, hyphens and underscores, such as my-search. It may not end in .py.</source>
        <translation>Nama agen adalah satu kata berisi paling banyak %1 huruf, angka, titik, tanda hubung, dan garis bawah, misalnya agen-saya. Nama tidak boleh berakhiran .py.</translation>
    </message>
    <message>
        <source>A file must name a program by its command, as exec:COMMAND.</source>
        <translation>Berkas harus menyebut program dengan perintahnya, sebagai exec:PERINTAH.</translation>
    </message>
    <message>
        <source>These are a program&apos;s details, but the agent is not a program.</source>
        <translation>Ini rincian sebuah program, tetapi agennya bukan program.</translation>
    </message>
    <message>
        <source>At most %1 agents can be saved.</source>
        <translation>Paling banyak %1 agen dapat disimpan.</translation>
    </message>
    <message>
        <source>Give either a script, such as my_agent.py, or a command, such as &quot;java Agent&quot;.</source>
        <translation>Berikan sebuah skrip, misalnya my_agent.py, atau sebuah perintah, misalnya &quot;java Agent&quot;.</translation>
    </message>
    <message>
        <source>Another agent is already named %1.</source>
        <translation>Sudah ada agen lain bernama %1.</translation>
    </message>
    <message>
        <source>Faults found: %1. Decisions checked: %2.</source>
        <translation>Kesalahan yang ditemukan: %1. Keputusan yang diperiksa: %2.</translation>
    </message>
    <message>
        <source>No fault was found. Decisions checked: %1.</source>
        <translation>Tidak ada kesalahan yang ditemukan. Keputusan yang diperiksa: %1.</translation>
    </message>
    <message>
        <source>There was no trace to check. Decisions played: %1.</source>
        <translation>Tidak ada jejak untuk diperiksa. Keputusan yang dimainkan: %1.</translation>
    </message>
    <message>
        <source>The fault &quot;%1&quot; did not show again when its position was tried alone, so its case may not work as a test.</source>
        <translation>Kesalahan &quot;%1&quot; tidak muncul lagi ketika posisinya dicoba sendiri, jadi kasusnya mungkin tidak dapat dipakai sebagai tes.</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>gagal</translation>
    </message>
    <message>
        <source>plays %1</source>
        <translation>memainkan %1</translation>
    </message>
    <message>
        <source>plays %1 with the value %2</source>
        <translation>memainkan %1 dengan nilai %2</translation>
    </message>
    <message>
        <source>After earlier decisions the agent %1 here, but a fresh process %2.</source>
        <translation>Setelah keputusan-keputusan sebelumnya, di sini agen %1, tetapi proses baru %2.</translation>
    </message>
    <message>
        <source>The trace cannot be read</source>
        <translation>Jejak tidak dapat dibaca</translation>
    </message>
    <message>
        <source>Earlier moves change the answer</source>
        <translation>Langkah sebelumnya mengubah jawaban</translation>
    </message>
    <message>
        <source>Usually a global variable, such as the seat, a table or a random generator, is not reset for each request.</source>
        <translation>Biasanya ada variabel global, misalnya kursi, tabel, atau pembangkit bilangan acak, yang tidak diatur ulang untuk setiap permintaan.</translation>
    </message>
    <message>
        <source>The agent&apos;s board is wrong</source>
        <translation>Papan milik agen salah</translation>
    </message>
    <message>
        <source>Usually the agent&apos;s own rules differ from the game&apos;s, or undoing a move does not restore everything.</source>
        <translation>Biasanya aturan milik agen berbeda dari aturan permainan, atau pembatalan langkah tidak memulihkan semuanya.</translation>
    </message>
    <message>
        <source>The search tries an illegal move</source>
        <translation>Pencarian mencoba langkah yang tidak sah</translation>
    </message>
    <message>
        <source>Usually the moves are listed for another position or for the other player, or undoing a move does not restore everything.</source>
        <translation>Biasanya langkah didaftar untuk posisi lain atau pemain lain, atau pembatalan langkah tidak memulihkan semuanya.</translation>
    </message>
    <message>
        <source>The end of the game is not noticed</source>
        <translation>Akhir permainan tidak dikenali</translation>
    </message>
    <message>
        <source>Usually the recursion stops only at the depth limit, and not also when the game is over.</source>
        <translation>Biasanya rekursi hanya berhenti pada batas kedalaman, dan tidak berhenti ketika permainan selesai.</translation>
    </message>
    <message>
        <source>A node belongs to the wrong player</source>
        <translation>Sebuah node diberikan kepada pemain yang salah</translation>
    </message>
    <message>
        <source>Usually MAX and MIN are swapped or do not follow the side to move, or negamax does not negate its children&apos;s values.</source>
        <translation>Biasanya MAX dan MIN tertukar atau tidak mengikuti giliran, atau negamax tidak menegasikan nilai anak-anaknya.</translation>
    </message>
    <message>
        <source>The search has the wrong depth</source>
        <translation>Kedalaman pencarian salah</translation>
    </message>
    <message>
        <source>Usually the test for the depth limit is off by one, or the depth variable is changed inside the loop over the moves.</source>
        <translation>Biasanya uji batas kedalaman meleset satu, atau variabel kedalaman diubah di dalam perulangan langkah.</translation>
    </message>
    <message>
        <source>A table entry is used wrongly</source>
        <translation>Isi tabel dipakai secara keliru</translation>
    </message>
    <message>
        <source>Usually the transposition table ignores an entry&apos;s depth, treats a bound as an exact value, or leaves part of the position out of its key.</source>
        <translation>Biasanya tabel transposisi mengabaikan kedalaman isinya, menganggap batas sebagai nilai pasti, atau tidak memuat seluruh posisi dalam kuncinya.</translation>
    </message>
    <message>
        <source>The wrong bounds are passed down</source>
        <translation>Batas yang diteruskan salah</translation>
    </message>
    <message>
        <source>Usually α and β are swapped, the wrong one is updated, they are shared between nodes, or negamax does not pass −β and −α.</source>
        <translation>Biasanya α dan β tertukar, yang diperbarui keliru, keduanya dipakai bersama oleh beberapa node, atau negamax tidak meneruskan −β dan −α.</translation>
    </message>
    <message>
        <source>A legal move is never tried</source>
        <translation>Ada langkah sah yang tidak pernah dicoba</translation>
    </message>
    <message>
        <source>Usually the list of moves is incomplete or changes during the loop, or the loop ends too soon.</source>
        <translation>Biasanya daftar langkah tidak lengkap atau berubah selama perulangan, atau perulangan berakhir terlalu cepat.</translation>
    </message>
    <message>
        <source>A cut-off comes too early</source>
        <translation>Pemangkasan terjadi terlalu awal</translation>
    </message>
    <message>
        <source>Usually the test for a cut-off is reversed or uses the wrong bound: cut only when α ≥ β.</source>
        <translation>Biasanya uji pemangkasan terbalik atau memakai batas yang salah: pangkas hanya jika α ≥ β.</translation>
    </message>
    <message>
        <source>Negamax does not negate a value</source>
        <translation>Negamax tidak menegasikan nilai</translation>
    </message>
    <message>
        <source>Usually the minus sign before the recursive call is missing.</source>
        <translation>Biasanya tanda minus sebelum pemanggilan rekursif hilang.</translation>
    </message>
    <message>
        <source>The probabilities are wrong</source>
        <translation>Peluangnya salah</translation>
    </message>
    <message>
        <source>Usually an outcome is left out, or all outcomes are taken to be equally likely.</source>
        <translation>Biasanya ada hasil yang terlewat, atau semua hasil dianggap berpeluang sama.</translation>
    </message>
    <message>
        <source>A chance node&apos;s value is wrong</source>
        <translation>Nilai node peluang salah</translation>
    </message>
    <message>
        <source>Usually the values are not weighted by their probabilities, or α and β are passed through a chance node.</source>
        <translation>Biasanya nilai tidak dibobot dengan peluangnya, atau α dan β diteruskan melalui node peluang.</translation>
    </message>
    <message>
        <source>A value does not follow from the children</source>
        <translation>Sebuah nilai tidak sesuai dengan anak-anaknya</translation>
    </message>
    <message>
        <source>Usually the best value starts at 0 instead of infinity, max and min are swapped, or the function returns the last value or the wrong bound.</source>
        <translation>Biasanya nilai terbaik dimulai dari 0 dan bukan tak hingga, max dan min tertukar, atau fungsi mengembalikan nilai terakhir atau batas yang salah.</translation>
    </message>
    <message>
        <source>One position gets two evaluations</source>
        <translation>Satu posisi mendapat dua evaluasi</translation>
    </message>
    <message>
        <source>Usually undoing a move does not restore everything, a shared board is changed, or the agent&apos;s own rules differ from the game&apos;s.</source>
        <translation>Biasanya pembatalan langkah tidak memulihkan semuanya, papan yang dipakai bersama diubah, atau aturan milik agen berbeda dari aturan permainan.</translation>
    </message>
    <message>
        <source>The evaluation favours the wrong side</source>
        <translation>Evaluasi memihak pihak yang salah</translation>
    </message>
    <message>
        <source>Usually leaves are scored for the side to move or for seat 0, whereas minimax needs them for MAX, and negamax for the side to move.</source>
        <translation>Biasanya daun dinilai untuk pihak yang mendapat giliran atau untuk kursi 0, padahal minimax memerlukan nilai untuk MAX, dan negamax untuk pihak yang mendapat giliran.</translation>
    </message>
    <message>
        <source>Usually α or β is not updated after each move, or the recursive call does not receive the updated values.</source>
        <translation>Biasanya α atau β tidak diperbarui setelah setiap langkah, atau pemanggilan rekursif tidak menerima nilai yang sudah diperbarui.</translation>
    </message>
    <message>
        <source>A cut-off is missed</source>
        <translation>Ada pemangkasan yang terlewat</translation>
    </message>
    <message>
        <source>Usually one player&apos;s branch has no test for a cut-off, or the test comes before the bound is updated.</source>
        <translation>Biasanya cabang salah satu pemain tidak memiliki uji pemangkasan, atau uji itu dilakukan sebelum batas diperbarui.</translation>
    </message>
    <message>
        <source>The visit counts do not add up</source>
        <translation>Jumlah kunjungan tidak cocok</translation>
    </message>
    <message>
        <source>Usually backpropagation skips a node of the path, or a visit is counted twice.</source>
        <translation>Biasanya propagasi balik melewatkan sebuah node pada jalur, atau satu kunjungan dihitung dua kali.</translation>
    </message>
    <message>
        <source>Rewards are backed up for the wrong seat</source>
        <translation>Imbalan dicatat untuk kursi yang salah</translation>
    </message>
    <message>
        <source>Usually every node gets the same reward, whereas each needs the reward of the player who made its move.</source>
        <translation>Biasanya semua node mendapat imbalan yang sama, padahal setiap node memerlukan imbalan pemain yang membuat langkahnya.</translation>
    </message>
    <message>
        <source>Selection does not follow UCB1</source>
        <translation>Seleksi tidak mengikuti UCB1</translation>
    </message>
    <message>
        <source>Usually the formula lacks its logarithm or its square root, uses the wrong visit count, or is minimised instead of maximised.</source>
        <translation>Biasanya rumusnya kehilangan logaritma atau akar kuadrat, memakai jumlah kunjungan yang salah, atau diminimalkan dan bukan dimaksimalkan.</translation>
    </message>
    <message>
        <source>Selection picks the wrong parent</source>
        <translation>Seleksi memilih induk yang salah</translation>
    </message>
    <message>
        <source>Usually selection prefers the less fit, or uses a row number from another list.</source>
        <translation>Biasanya seleksi mengutamakan fitness yang lebih rendah, atau memakai nomor baris dari daftar lain.</translation>
    </message>
    <message>
        <source>A child does not come from its parents</source>
        <translation>Anak tidak berasal dari induknya</translation>
    </message>
    <message>
        <source>Usually two rows share one list of genes, so that changing one also changes the other.</source>
        <translation>Biasanya dua baris memakai satu daftar gen yang sama, sehingga mengubah yang satu juga mengubah yang lain.</translation>
    </message>
    <message>
        <source>A child keeps its parent&apos;s fitness</source>
        <translation>Anak tetap memakai fitness induknya</translation>
    </message>
    <message>
        <source>Usually the fitness is not computed again after crossover and mutation.</source>
        <translation>Biasanya fitness tidak dihitung ulang setelah crossover dan mutasi.</translation>
    </message>
    <message>
        <source>The fittest row does not survive</source>
        <translation>Baris dengan fitness tertinggi tidak bertahan</translation>
    </message>
    <message>
        <source>Usually the population is sorted the wrong way round, or the elite is mutated because it was not copied.</source>
        <translation>Biasanya populasi diurutkan terbalik, atau elit ikut bermutasi karena tidak disalin.</translation>
    </message>
    <message>
        <source>The move played only seems to tie with the best</source>
        <translation>Langkah yang dimainkan hanya tampak setara dengan yang terbaik</translation>
    </message>
    <message>
        <source>Usually the best move is replaced when a value is equal (≥ instead of &gt;), although after a cut-off that value is only a bound.</source>
        <translation>Biasanya langkah terbaik diganti ketika nilainya sama (≥ dan bukan &gt;), padahal setelah pemangkasan nilai itu hanya sebuah batas.</translation>
    </message>
    <message>
        <source>The move played is not the best one found</source>
        <translation>Langkah yang dimainkan bukan yang terbaik dari hasil pencarian</translation>
    </message>
    <message>
        <source>After %1 playouts, the root&apos;s moves have %2 visits in all.</source>
        <translation>Setelah %1 simulasi, langkah-langkah di akar memiliki total %2 kunjungan.</translation>
    </message>
    <message>
        <source>This node has %1 visits, but its children have %2 in all.</source>
        <translation>Node ini memiliki %1 kunjungan, tetapi anak-anaknya memiliki total %2.</translation>
    </message>
    <message>
        <source>Playout %1 passes through this node, but its visit count goes from %2 to %3.</source>
        <translation>Simulasi %1 melewati node ini, tetapi jumlah kunjungannya berubah dari %2 menjadi %3.</translation>
    </message>
    <message>
        <source>Playout %1 adds %2 to this node, but %3 made its move, and %3&apos;s reward is %4.</source>
        <translation>Simulasi %1 menambahkan %2 ke node ini, padahal langkahnya dibuat oleh %3, dan imbalan %3 adalah %4.</translation>
    </message>
    <message>
        <source>This move is selected with a UCB1 of %1, although %2 has %3.</source>
        <translation>Langkah ini dipilih dengan UCB1 %1, padahal %2 memiliki %3.</translation>
    </message>
    <message>
        <source>Higher means go to worse moves: this move has a mean of %1 and %2 has %3, but random play gives them %4 and %5.</source>
        <translation>Rata-rata yang lebih tinggi jatuh pada langkah yang lebih buruk: langkah ini memiliki rata-rata %1 dan %2 memiliki %3, tetapi permainan acak memberi keduanya %4 dan %5.</translation>
    </message>
    <message>
        <source>The agent plays %1, which has neither the best mean nor the most visits: it has %2 visits, and %3 has %4.</source>
        <translation>Agen memainkan %1, yang tidak memiliki rata-rata terbaik maupun kunjungan terbanyak: kunjungannya %2, sedangkan %3 memiliki %4.</translation>
    </message>
    <message>
        <source>The search tries %1, which is not legal in that position.</source>
        <translation>Pencarian mencoba %1, yang tidak sah pada posisi itu.</translation>
    </message>
    <message>
        <source>Playout %1 selects this move again, although %2 has never been tried.</source>
        <translation>Simulasi %1 memilih langkah ini lagi, padahal %2 belum pernah dicoba.</translation>
    </message>
    <message>
        <source>Row %1 is fitter than row %2, but has a smaller share of the wheel.</source>
        <translation>Fitness baris %1 lebih tinggi daripada baris %2, tetapi bagiannya pada roda lebih kecil.</translation>
    </message>
    <message>
        <source>Row %1 is not a copy of the row that was selected.</source>
        <translation>Baris %1 bukan salinan dari baris yang terpilih.</translation>
    </message>
    <message>
        <source>Row %1 wins a tournament with a fitness of %2, although its rival, row %3, has %4.</source>
        <translation>Baris %1 memenangi turnamen dengan fitness %2, padahal saingannya, baris %3, memiliki %4.</translation>
    </message>
    <message>
        <source>After crossover, gene %1 of row %2 comes from neither of its parents.</source>
        <translation>Setelah crossover, gen %1 pada baris %2 tidak berasal dari kedua induknya.</translation>
    </message>
    <message>
        <source>After crossover, gene %1 of row %2 comes from the wrong one of its two parents.</source>
        <translation>Setelah crossover, gen %1 pada baris %2 berasal dari induk yang salah di antara kedua induknya.</translation>
    </message>
    <message>
        <source>Gene %1 of row %2 has changed, although it was not mutated.</source>
        <translation>Gen %1 pada baris %2 berubah, padahal tidak dimutasi.</translation>
    </message>
    <message>
        <source>Row %1 should be the elite, row %2 of the previous generation, but its genes have changed.</source>
        <translation>Baris %1 seharusnya adalah elit, yaitu baris %2 dari generasi sebelumnya, tetapi gennya berubah.</translation>
    </message>
    <message>
        <source>The best fitness falls from %1 to %2, although the algorithm keeps elites.</source>
        <translation>Fitness terbaik turun dari %1 menjadi %2, padahal algoritma mempertahankan elit.</translation>
    </message>
    <message>
        <source>Row %1 has a fitness of %2, but the same genes had %3 before, and no child ever gets a new fitness.</source>
        <translation>Baris %1 memiliki fitness %2, padahal gen yang sama sebelumnya memiliki %3, dan tidak ada anak yang pernah mendapat fitness baru.</translation>
    </message>
    <message>
        <source>The agent plays %1, but its fittest row plays %2.</source>
        <translation>Agen memainkan %1, tetapi baris dengan fitness tertinggi memainkan %2.</translation>
    </message>
    <message>
        <source>fail-soft alpha-beta</source>
        <translation>alpha-beta fail-soft</translation>
    </message>
    <message>
        <source>fail-hard alpha-beta</source>
        <translation>alpha-beta fail-hard</translation>
    </message>
    <message>
        <source>alpha-beta</source>
        <translation>alpha-beta</translation>
    </message>
    <message>
        <source>plain minimax</source>
        <translation>minimax biasa</translation>
    </message>
    <message>
        <source>max^n</source>
        <translation>max^n</translation>
    </message>
    <message>
        <source>expectimax</source>
        <translation>expectimax</translation>
    </message>
    <message>
        <source>negamax</source>
        <translation>negamax</translation>
    </message>
    <message>
        <source>strict cut-offs</source>
        <translation>pemangkasan ketat</translation>
    </message>
    <message>
        <source>a transposition table</source>
        <translation>tabel transposisi</translation>
    </message>
    <message>
        <source>re-searches</source>
        <translation>pencarian ulang</translation>
    </message>
    <message>
        <source>iterative deepening</source>
        <translation>pendalaman iteratif</translation>
    </message>
    <message>
        <source>several determinizations</source>
        <translation>beberapa determinisasi</translation>
    </message>
    <message>
        <source>a selective search</source>
        <translation>pencarian selektif</translation>
    </message>
    <message>
        <source>its own or random tie-breaks</source>
        <translation>pemecah seri sendiri atau acak</translation>
    </message>
    <message>
        <source>Monte Carlo tree search</source>
        <translation>pencarian pohon Monte Carlo</translation>
    </message>
    <message>
        <source>selection by UCB1</source>
        <translation>seleksi dengan UCB1</translation>
    </message>
    <message>
        <source>a genetic algorithm</source>
        <translation>algoritma genetika</translation>
    </message>
    <message>
        <source>elitism</source>
        <translation>elitisme</translation>
    </message>
    <message>
        <source>The agent sent no search tree, MCTS trace or population, so the audit could check only that its moves are legal and repeatable.</source>
        <translation>Agen tidak mengirim pohon pencarian, jejak MCTS, atau populasi, jadi audit hanya dapat memeriksa bahwa langkahnya sah dan dapat diulang.</translation>
    </message>
    <message>
        <source>The search records α and β, but never cuts off. Its moves are right, but it is no faster than plain minimax.</source>
        <translation>Pencarian mencatat α dan β, tetapi tidak pernah memangkas. Langkahnya benar, tetapi tidak lebih cepat daripada minimax biasa.</translation>
    </message>
    <message>
        <source>The root does not pass its best value so far to its later moves. That is correct, but the search prunes less than it could.</source>
        <translation>Akar tidak meneruskan nilai terbaiknya sejauh ini ke langkah-langkah berikutnya. Itu benar, tetapi pencarian memangkas lebih sedikit daripada yang mungkin.</translation>
    </message>
    <message>
        <source>Some searches were not recorded in full, so only their top levels were checked.</source>
        <translation>Sebagian pencarian tidak direkam seluruhnya, jadi hanya tingkat-tingkat teratasnya yang diperiksa.</translation>
    </message>
    <message>
        <source>Below a drawn or hidden card the true position is not known, so the values there were checked, but the lists of moves were not.</source>
        <translation>Di bawah kartu yang ditarik atau tersembunyi, posisi sebenarnya tidak diketahui, jadi nilai di sana diperiksa, tetapi daftar langkahnya tidak.</translation>
    </message>
    <message>
        <source>The move played was sometimes not the best in the recorded searches. That is correct if it comes from a vote or an average over several determinizations.</source>
        <translation>Langkah yang dimainkan kadang-kadang bukan yang terbaik dalam pencarian yang direkam. Itu benar jika langkah berasal dari pemungutan suara atau rata-rata beberapa determinisasi.</translation>
    </message>
    <message>
        <source>The agent&apos;s own boards were not checked, because they do not have the form of the request&apos;s view.</source>
        <translation>Papan milik agen tidak diperiksa, karena bentuknya tidak sama dengan view dalam permintaan.</translation>
    </message>
    <message>
        <source>The trace does not record single playouts, so selection was not checked. The kit&apos;s Mcts helper records them.</source>
        <translation>Jejak tidak merekam simulasi satu per satu, jadi seleksi tidak diperiksa. Kelas Mcts dalam kit merekamnya.</translation>
    </message>
    <message>
        <source>The agent does not always give the same answer in the same position. Take all random numbers from request.random, so that games can be replayed.</source>
        <translation>Agen tidak selalu memberi jawaban yang sama pada posisi yang sama. Ambil semua bilangan acak dari request.random, agar permainan dapat diputar ulang.</translation>
    </message>
    <message>
        <source>The agent plays %1, which it never searched, although it found that %2 is worth %3.</source>
        <translation>Agen memainkan %1, yang tidak pernah ditelusurinya, padahal agen menemukan bahwa %2 bernilai %3.</translation>
    </message>
    <message>
        <source>The agent plays %1, whose value of %2 is only a bound and may really be worse, although %3 is proved to be worth %4.</source>
        <translation>Agen memainkan %1, yang nilainya, %2, hanya sebuah batas dan bisa lebih buruk, padahal %3 terbukti bernilai %4.</translation>
    </message>
    <message>
        <source>The agent plays %1, which its search values at %2, although %3 is worth %4.</source>
        <translation>Agen memainkan %1, yang menurut pencariannya bernilai %2, padahal %3 bernilai %4.</translation>
    </message>
    <message>
        <source>This position is scored %1 here, but %2 when it is reached by %3.</source>
        <translation>Posisi ini dinilai %1 di sini, tetapi %2 ketika dicapai melalui %3.</translation>
    </message>
    <message>
        <source>This finished game scores %1 for MAX, who is %2, but the game after %3 ends better for %2 and scores %4.</source>
        <translation>Permainan yang sudah selesai ini bernilai %1 bagi MAX, yaitu %2, tetapi permainan setelah %3 berakhir lebih baik bagi %2 dan bernilai %4.</translation>
    </message>
    <message>
        <source>Higher scores go to worse positions for MAX, who is %1: this leaf scores %2 and the leaf after %3 scores %4, but random play gives %1 an expected result of %5 here and %6 there.</source>
        <translation>Nilai yang lebih tinggi jatuh pada posisi yang lebih buruk bagi MAX, yaitu %1: daun ini bernilai %2 dan daun setelah %3 bernilai %4, tetapi permainan acak memberi %1 hasil harapan %5 di sini dan %6 di sana.</translation>
    </message>
    <message>
        <source>The agent takes %1 from its table with %2 levels left to search, but it has searched only %3 levels below this position.</source>
        <translation>Agen mengambil %1 dari tabelnya ketika masih ada %2 tingkat untuk ditelusuri, padahal agen baru menelusuri %3 tingkat di bawah posisi ini.</translation>
    </message>
    <message>
        <source>The agent takes %1 from its table, but its earlier search of this position proved only a bound, or another value.</source>
        <translation>Agen mengambil %1 dari tabelnya, padahal pencarian sebelumnya pada posisi ini hanya membuktikan sebuah batas, atau nilai lain.</translation>
    </message>
    <message>
        <source>The agent takes %1 from its table, but that is the value of the different position after %2.</source>
        <translation>Agen mengambil %1 dari tabelnya, padahal itu nilai posisi lain, yaitu posisi setelah %2.</translation>
    </message>
    <message>
        <source>The agent takes %1 from a table entry that was made for an earlier move.</source>
        <translation>Agen mengambil %1 dari isi tabel yang dibuat untuk langkah sebelumnya.</translation>
    </message>
    <message>
        <source>The search stops here at depth %1 although the game is not over, but it reaches depth %2 after %3.</source>
        <translation>Pencarian berhenti di sini pada kedalaman %1 padahal permainan belum selesai, tetapi mencapai kedalaman %2 setelah %3.</translation>
    </message>
    <message>
        <source>This chance node skips %1 of its outcomes, although each of them counts towards its average.</source>
        <translation>Node peluang ini melewatkan %1 hasilnya, padahal setiap hasil ikut menentukan rata-ratanya.</translation>
    </message>
    <message>
        <source>This chance node returns %1, but the weighted average of its children is %2.</source>
        <translation>Node peluang ini mengembalikan %1, tetapi rata-rata berbobot anak-anaknya adalah %2.</translation>
    </message>
    <message>
        <source>This chance node averages values that are only bounds, because the search cut off some moves below it.</source>
        <translation>Node peluang ini merata-ratakan nilai yang hanya berupa batas, karena pencarian memangkas sebagian langkah di bawahnya.</translation>
    </message>
    <message>
        <source>The search never tries %1 here, although that move is legal and no cut-off rules it out.</source>
        <translation>Pencarian tidak pernah mencoba %1 di sini, padahal langkah itu sah dan tidak ada pemangkasan yang menyingkirkannya.</translation>
    </message>
    <message>
        <source>This node takes the highest of its children&apos;s values as they were returned, but those values are for the other player.</source>
        <translation>Node ini mengambil nilai tertinggi anak-anaknya apa adanya, padahal nilai-nilai itu untuk pemain lain.</translation>
    </message>
    <message>
        <source>This MAX node returns %1, but the highest of its children&apos;s values is %2.</source>
        <translation>Node MAX ini mengembalikan %1, tetapi nilai tertinggi anak-anaknya adalah %2.</translation>
    </message>
    <message>
        <source>This MIN node returns %1, but the lowest of its children&apos;s values is %2.</source>
        <translation>Node MIN ini mengembalikan %1, tetapi nilai terendah anak-anaknya adalah %2.</translation>
    </message>
    <message>
        <source>The game is over here, but the search tries more moves.</source>
        <translation>Permainan sudah selesai di sini, tetapi pencarian mencoba langkah lagi.</translation>
    </message>
    <message>
        <source>The game is over here, but the search looks for a move, finds none and returns %1.</source>
        <translation>Permainan sudah selesai di sini, tetapi pencarian mencari langkah, tidak menemukannya, lalu mengembalikan %1.</translation>
    </message>
    <message>
        <source>The probabilities of this node&apos;s outcomes add up to %1, and not to 1.</source>
        <translation>Jumlah peluang hasil-hasil node ini adalah %1, dan bukan 1.</translation>
    </message>
    <message>
        <source>One of this node&apos;s outcomes has probability %1, but by the rules it has %2.</source>
        <translation>Salah satu hasil node ini berpeluang %1, tetapi menurut aturan peluangnya %2.</translation>
    </message>
    <message>
        <source>In the agent&apos;s own position, %1 is %2, but by the rules it is %3.</source>
        <translation>Pada posisi milik agen, %1 adalah %2, tetapi menurut aturan seharusnya %3.</translation>
    </message>
    <message>
        <source>The trace declares a depth of %1, but this unfinished game is evaluated at depth %2.</source>
        <translation>Jejak menyatakan kedalaman %1, tetapi permainan yang belum selesai ini dievaluasi pada kedalaman %2.</translation>
    </message>
    <message>
        <source>This case expects an audit. Use --agent to name the agent to check.</source>
        <translation>Kasus ini memerlukan audit. Gunakan --agent untuk menyebut agen yang diperiksa.</translation>
    </message>
    <message>
        <source>A correct search of depth %1 could play this too.</source>
        <translation>Pencarian yang benar dengan kedalaman %1 juga bisa memainkan ini.</translation>
    </message>
    <message>
        <source>A search of depth %1 rejects this move.</source>
        <translation>Pencarian dengan kedalaman %1 menolak langkah ini.</translation>
    </message>
    <message>
        <source>The program&apos;s whole search could not be read. %1</source>
        <translation>Pencarian lengkap program tidak dapat dibaca. %1</translation>
    </message>
    <message>
        <source>The program was asked again, but searched differently, so this branch cannot be shown. It uses unseeded randomness, keeps state between moves, or has been edited.</source>
        <translation>Program ditanya lagi, tetapi pencariannya berbeda, sehingga cabang ini tidak dapat ditampilkan. Program memakai keacakan tanpa seed, menyimpan keadaan antarlangkah, atau telah diubah.</translation>
    </message>
    <message>
        <source>Beyond the search horizon, and listed last: %1. Those are no sign of a bug.</source>
        <translation>Di luar horizon pencarian, dan dicantumkan terakhir: %1. Itu bukan tanda adanya bug.</translation>
    </message>
    <message>
        <source>There is no kind of run &quot;%1&quot;.</source>
        <translation>Tidak ada jenis pengujian &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Game %1 needs a W, D or L for each seat.</source>
        <translation>Permainan %1 memerlukan W, D, atau L untuk setiap kursi.</translation>
    </message>
    <message>
        <source>The number of games does not fit the run.</source>
        <translation>Jumlah permainan tidak sesuai dengan pengujian ini.</translation>
    </message>
    <message>
        <source>[Game %1, %2 as %3]</source>
        <translation>[Permainan %1, %2 sebagai %3]</translation>
    </message>
    <message>
        <source>[Only the first %1 KiB of output are shown.]</source>
        <translation>[Hanya %1 KiB pertama dari keluaran yang ditampilkan.]</translation>
    </message>
    <message>
        <source>%1 has the same results as before in every deal.</source>
        <translation>Hasil %1 sama seperti sebelumnya pada setiap pembagian.</translation>
    </message>
    <message>
        <source>%1 is worse than before: its score changed by %2 points (%3 to %4).</source>
        <translation>%1 lebih buruk daripada sebelumnya: skornya berubah %2 poin (%3 sampai %4).</translation>
    </message>
    <message>
        <source>Too close to call: the score of %1 changed by %2 points (%3 to %4).</source>
        <translation>Terlalu tipis untuk dipastikan: skor %1 berubah %2 poin (%3 sampai %4).</translation>
    </message>
    <message>
        <source>%1 is better than before: its score changed by %2 points (%3 to %4).</source>
        <translation>%1 lebih baik daripada sebelumnya: skornya berubah %2 poin (%3 sampai %4).</translation>
    </message>
    <message>
        <source>The opponent&apos;s best reply</source>
        <translation>Balasan terbaik lawan</translation>
    </message>
    <message>
        <source>The search expects the opponent to help it. A MIN node must take the lowest value among its children.</source>
        <translation>Pencarian mengharapkan bantuan lawan. Node MIN harus mengambil nilai terendah di antara anak-anaknya.</translation>
    </message>
    <message>
        <source>Every move is bad</source>
        <translation>Semua langkah buruk</translation>
    </message>
    <message>
        <source>The best value so far starts at 0, so no negative value replaces it. Start at −∞ in a MAX node, and at +∞ in a MIN node.</source>
        <translation>Nilai terbaik sementara dimulai dari 0, sehingga nilai negatif tidak pernah menggantikannya. Mulailah dari −∞ di node MAX, dan dari +∞ di node MIN.</translation>
    </message>
    <message>
        <source>The last move matters</source>
        <translation>Langkah terakhir menentukan</translation>
    </message>
    <message>
        <source>The loop over the moves ends too soon. Check its range, and that the return statement is not inside the loop.</source>
        <translation>Perulangan atas langkah berakhir terlalu cepat. Periksa rentangnya, dan pastikan pernyataan return tidak berada di dalam perulangan.</translation>
    </message>
    <message>
        <source>The game ends early</source>
        <translation>Permainan berakhir lebih awal</translation>
    </message>
    <message>
        <source>The search stops only at its depth limit, so a finished game counts as a node with no moves. Also stop when nobody is to move.</source>
        <translation>Pencarian hanya berhenti pada batas kedalaman, sehingga permainan yang selesai dianggap node tanpa langkah. Berhentilah juga ketika tidak ada yang mendapat giliran.</translation>
    </message>
    <message>
        <source>Leaves at two depths</source>
        <translation>Daun pada dua kedalaman</translation>
    </message>
    <message>
        <source>A leaf is scored for the wrong side at some depths. Minimax scores every leaf for MAX, and negamax scores it for the side whose turn it would be.</source>
        <translation>Pada kedalaman tertentu, daun dinilai untuk pihak yang salah. Minimax menilai setiap daun untuk MAX, sedangkan negamax menilainya untuk pihak yang akan mendapat giliran.</translation>
    </message>
    <message>
        <source>Each node has its own bounds</source>
        <translation>Setiap node punya batasnya sendiri</translation>
    </message>
    <message>
        <source>α and β are shared between nodes, so one branch&apos;s β cuts off the next branch. Pass them as arguments, and change only α at MAX and only β at MIN.</source>
        <translation>α dan β dipakai bersama antarnode, sehingga β satu cabang memangkas cabang berikutnya. Teruskan keduanya sebagai argumen, lalu ubah hanya α di MAX dan hanya β di MIN.</translation>
    </message>
    <message>
        <source>Almost a cut-off</source>
        <translation>Hampir terjadi pemangkasan</translation>
    </message>
    <message>
        <source>A cut-off comes while the window is still open. Cut only when β ≤ α.</source>
        <translation>Pemangkasan terjadi saat jendela masih terbuka. Pangkas hanya jika β ≤ α.</translation>
    </message>
    <message>
        <source>A bound that looks like a tie</source>
        <translation>Batas yang tampak seperti nilai seri</translation>
    </message>
    <message>
        <source>An equal value replaces the best move, although after a cut-off it is only an upper bound. Replace the best move only with a strictly better one.</source>
        <translation>Nilai yang sama menggantikan langkah terbaik, padahal setelah pemangkasan nilai itu hanya batas atas. Ganti langkah terbaik hanya dengan langkah yang benar-benar lebih baik.</translation>
    </message>
    <message>
        <source>Playing as MIN</source>
        <translation>Bermain sebagai MIN</translation>
    </message>
    <message>
        <source>The search always plays for seat 0. Read the seat from every request, and score each leaf for that seat.</source>
        <translation>Pencarian selalu bermain untuk kursi 0. Baca kursi dari setiap permintaan, dan nilai setiap daun untuk kursi itu.</translation>
    </message>
    <message>
        <source>Two turns in a row</source>
        <translation>Dua giliran berturut-turut</translation>
    </message>
    <message>
        <source>The search assumes that the players alternate. That is right in some games, but in others it must ask the state who is to move.</source>
        <translation>Pencarian menganggap pemain selalu bergantian. Itu benar di sebagian permainan, tetapi di permainan lain giliran harus ditanyakan kepada state.</translation>
    </message>
    <message>
        <source>Every move loses</source>
        <translation>Semua langkah kalah</translation>
    </message>
    <message>
        <source>No move beats the starting value of −∞, so the search returns no move. If your evaluation can be infinite, start with the first move as the best.</source>
        <translation>Tidak ada langkah yang melebihi nilai awal −∞, sehingga pencarian tidak mengembalikan langkah. Jika evaluasi Anda bisa tak hingga, mulailah dengan langkah pertama sebagai yang terbaik.</translation>
    </message>
    <message>
        <source>Unequal probabilities</source>
        <translation>Peluang yang tidak sama</translation>
    </message>
    <message>
        <source>A chance node is not weighted. Multiply each outcome&apos;s value by its probability, and add the products.</source>
        <translation>Node peluang tidak diberi bobot. Kalikan nilai setiap hasil dengan peluangnya, lalu jumlahkan.</translation>
    </message>
    <message>
        <source>Step through both searches, and find the first node whose value differs.</source>
        <translation>Telusuri kedua pencarian tahap demi tahap, dan temukan node pertama yang nilainya berbeda.</translation>
    </message>
    <message>
        <source>The move is not the best</source>
        <translation>Langkahnya bukan yang terbaik</translation>
    </message>
    <message>
        <source>The agent plays %1, which is worth %2 to Max, but %3 is worth %4.</source>
        <translation>Agen memainkan %1, yang bernilai %2 bagi Max, padahal %3 bernilai %4.</translation>
    </message>
    <message>
        <source>The root&apos;s value is wrong</source>
        <translation>Nilai akar salah</translation>
    </message>
    <message>
        <source>The agent finds that the root is worth %1 to Max, but it is worth %2.</source>
        <translation>Menurut agen, akar bernilai %1 bagi Max, padahal nilainya %2.</translation>
    </message>
    <message>
        <source>The search stops at depth %1, above some leaves, so its move was not judged. Raise its depth limit.</source>
        <translation>Pencarian berhenti pada kedalaman %1, di atas sebagian daun, sehingga langkahnya tidak dinilai. Naikkan batas kedalamannya.</translation>
    </message>
    <message>
        <source>The agent ran out of time too often to be asked again.</source>
        <translation>Agen terlalu sering kehabisan waktu sehingga tidak ditanya lagi.</translation>
    </message>
    <message>
        <source>The agent does not ask for a move&apos;s outcomes, so the tree with chance nodes was skipped.</source>
        <translation>Agen tidak menanyakan kemungkinan hasil langkah, sehingga pohon dengan node peluang dilewati.</translation>
    </message>
    <message>
        <source>The agent sent no trace, so only its moves were judged. If its search has a depth limit, the limit must be at least 3.</source>
        <translation>Agen tidak mengirim jejak, sehingga hanya langkahnya yang dinilai. Jika pencariannya punya batas kedalaman, batas itu harus sedikitnya 3.</translation>
    </message>
    <message>
        <source>A typed tree has no board. Stop the search when state.actor is None, and score a leaf as float(state.view[&quot;values&quot;][seat]).</source>
        <translation>Pohon ketikan tidak punya papan. Hentikan pencarian ketika state.actor bernilai None, dan nilai daun dengan float(state.view[&quot;values&quot;][seat]).</translation>
    </message>
    <message>
        <source>This tree exposes a common mistake. %1</source>
        <translation>Pohon ini mengungkap kesalahan yang umum. %1</translation>
    </message>
    <message>
        <source>Test trees passed: %1. Failed: %2.</source>
        <translation>Pohon uji yang lulus: %1. Gagal: %2.</translation>
    </message>
    <message>
        <source>Not counted: %1.</source>
        <translation>Tidak dihitung: %1.</translation>
    </message>
    <message>
        <source>Only the reference cuts</source>
        <translation>Hanya acuan yang memangkas</translation>
    </message>
    <message>
        <source>Only the agent cuts</source>
        <translation>Hanya agen yang memangkas</translation>
    </message>
    <message>
        <source>The side to move differs</source>
        <translation>Pihak yang mendapat giliran berbeda</translation>
    </message>
    <message>
        <source>The bounds differ</source>
        <translation>Batasnya berbeda</translation>
    </message>
    <message>
        <source>The returned value differs</source>
        <translation>Nilai yang dikembalikan berbeda</translation>
    </message>
    <message>
        <source>The program&apos;s trace could not be read. %1</source>
        <translation>Jejak program tidak dapat dibaca. %1</translation>
    </message>
    <message>
        <source>The agent takes %1 from its transposition table, but the reference finds %2.</source>
        <translation>Agen mengambil %1 dari tabel transposisinya, tetapi acuan menemukan %2.</translation>
    </message>
    <message>
        <source>The agent keeps searching at depth %1, where the reference stops and scores the position.</source>
        <translation>Agen terus menelusuri pada kedalaman %1, sedangkan acuan berhenti dan menilai posisinya.</translation>
    </message>
    <message>
        <source>The agent stops at depth %1 and scores the position, where the reference searches deeper.</source>
        <translation>Agen berhenti pada kedalaman %1 dan menilai posisinya, sedangkan acuan menelusuri lebih dalam.</translation>
    </message>
    <message>
        <source>The agent enters this node with α %1 and β %2, and the reference with α %3 and β %4.</source>
        <translation>Agen memasuki node ini dengan α %1 dan β %2, sedangkan acuan dengan α %3 dan β %4.</translation>
    </message>
    <message>
        <source>The reference cuts after %1 of this node&apos;s moves, when α is %2 and β is %3. The agent keeps searching.</source>
        <translation>Acuan memangkas setelah %1 langkah dari node ini, ketika α bernilai %2 dan β bernilai %3. Agen terus menelusuri.</translation>
    </message>
    <message>
        <source>The agent cuts after %1 of this node&apos;s moves, when α is %2 and β is %3. The reference keeps searching.</source>
        <translation>Agen memangkas setelah %1 langkah dari node ini, ketika α bernilai %2 dan β bernilai %3. Acuan terus menelusuri.</translation>
    </message>
    <message>
        <source>The agent returns %1 where the reference returns %2. The searches first differ below the recorded levels. An audit checks every level.</source>
        <translation>Agen mengembalikan %1, sedangkan acuan mengembalikan %2. Kedua pencarian mulai berbeda di bawah tingkat yang direkam. Audit memeriksa semua tingkat.</translation>
    </message>
    <message>
        <source>The agent&apos;s search has depth %1, and the reference&apos;s has depth %2. Give both the same depth to compare them node by node.</source>
        <translation>Pencarian agen berkedalaman %1, dan pencarian acuan berkedalaman %2. Samakan kedalamannya untuk membandingkan node demi node.</translation>
    </message>
    <message>
        <source>The program uses negamax, so it recorded this value as %1.</source>
        <translation>Program memakai negamax, jadi nilai ini dicatatnya sebagai %1.</translation>
    </message>
    <message>
        <source>The program&apos;s note: %1</source>
        <translation>Catatan program: %1</translation>
    </message>
    <message>
        <source>The program&apos;s own board: %1</source>
        <translation>Papan milik program: %1</translation>
    </message>
    <message>
        <source>This value is not a number (NaN). Infinity minus infinity gives NaN, and so does infinity times 0.</source>
        <translation>Nilai ini bukan bilangan (NaN). Tak hingga dikurangi tak hingga menghasilkan NaN, begitu pula tak hingga dikali 0.</translation>
    </message>
    <message>
        <source>The average of +∞ and −∞ is undefined.</source>
        <translation>Rata-rata +∞ dan −∞ tidak terdefinisi.</translation>
    </message>
    <message>
        <source>Searches the tree down to its leaves.</source>
        <translation>Menelusuri pohon sampai ke daunnya.</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>Terbaik dahulu</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>Terburuk dahulu</translation>
    </message>
    <message>
        <source>The root is a chance node, so there is no move to choose.</source>
        <translation>Akarnya node peluang, sehingga tidak ada langkah untuk dipilih.</translation>
    </message>
    <message>
        <source>The node %1 has no child with that name.</source>
        <translation>Node %1 tidak punya anak dengan nama itu.</translation>
    </message>
    <message>
        <source>Typed tree</source>
        <translation>Pohon ketikan</translation>
    </message>
    <message>
        <source>Put one pair of brackets around the whole tree.</source>
        <translation>Apit seluruh pohon dengan sepasang tanda kurung.</translation>
    </message>
    <message>
        <source>A move in a typed tree is the name of a child, such as B.</source>
        <translation>Langkah dalam pohon ketikan adalah nama anak, misalnya B.</translation>
    </message>
    <message>
        <source>The file calls it %1, but it is not one of your saved agents.</source>
        <translation>Berkas ini menamainya %1, tetapi program ini bukan salah satu agen tersimpan Anda.</translation>
    </message>
    <message>
        <source>Command: %1</source>
        <translation>Perintah: %1</translation>
    </message>
    <message>
        <source>Seconds for a move: %1</source>
        <translation>Detik per langkah: %1</translation>
    </message>
    <message>
        <source>On the command line: --agent %1</source>
        <translation>Di baris perintah: --agent %1</translation>
    </message>
    <message>
        <source>Asks the agent for one move, and shows any error.</source>
        <translation>Meminta satu langkah dari agen, dan menampilkan galatnya jika ada.</translation>
    </message>
    <message>
        <source>Starts a game in which you see the agent&apos;s cards and traces.</source>
        <translation>Memulai permainan yang memperlihatkan kartu dan jejak agen.</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Checks the agent&apos;s searches for bugs, and shows where each one is.</source>
        <translation>Mencari bug dalam pencarian agen, dan menunjukkan letak masing-masing.</translation>
    </message>
    <message>
        <source>Run in the arena</source>
        <translation>Jalankan di arena</translation>
    </message>
    <message>
        <source>Plays %1 games against a built-in agent.</source>
        <translation>Memainkan %1 permainan melawan agen bawaan.</translation>
    </message>
    <message>
        <source>Compare with the last run</source>
        <translation>Bandingkan dengan pengujian terakhir</translation>
    </message>
    <message>
        <source>Plays the same deals as the run of %1, and shows what your edits changed.</source>
        <translation>Memainkan pembagian yang sama dengan pengujian %1, dan menunjukkan akibat perubahan Anda.</translation>
    </message>
    <message>
        <source>After a run in the arena, this shows what your edits changed.</source>
        <translation>Setelah pengujian di arena, tombol ini menunjukkan akibat perubahan Anda.</translation>
    </message>
    <message>
        <source>Remove %1 from your agents?</source>
        <translation>Hapus %1 dari daftar agen Anda?</translation>
    </message>
    <message>
        <source>Its folder, its games and its arena runs are not deleted.</source>
        <translation>Folder, permainan, dan pengujian arenanya tidak dihapus.</translation>
    </message>
    <message>
        <source>Your agents</source>
        <translation>Agen Anda</translation>
    </message>
    <message>
        <source>The source of %1 is version %2.</source>
        <translation>Kode sumber %1 adalah versi %2.</translation>
    </message>
    <message>
        <source>The source of %1 is version %2, and was %3.</source>
        <translation>Kode sumber %1 adalah versi %2, sebelumnya %3.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Changed deals</source>
        <translation>Pembagian yang berubah</translation>
    </message>
    <message>
        <source>Printed output</source>
        <translation>Keluaran cetak</translation>
    </message>
    <message>
        <source>Compared with the run of %1. %2</source>
        <translation>Dibandingkan dengan pengujian %1. %2</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>%1 has changed since this run began, so the run cannot go on. Compare the new version with it instead.</source>
        <translation>%1 telah berubah sejak pengujian ini dimulai, sehingga pengujian tidak dapat dilanjutkan. Bandingkan versi barunya dengan pengujian ini.</translation>
    </message>
    <message>
        <source>This run could not be saved, so export its results before you quit. %1</source>
        <translation>Pengujian ini tidak dapat disimpan, jadi ekspor hasilnya sebelum Anda keluar. %1</translation>
    </message>
    <message>
        <source>▲ Deal %1, game %2: %3 became %4</source>
        <translation>▲ Pembagian %1, permainan %2: %3 menjadi %4</translation>
    </message>
    <message>
        <source>▼ Deal %1, game %2: %3 became %4</source>
        <translation>▼ Pembagian %1, permainan %2: %3 menjadi %4</translation>
    </message>
    <message>
        <source>The result changed in %1 of %2 deals.</source>
        <translation>Hasilnya berubah pada %1 dari %2 pembagian.</translation>
    </message>
    <message>
        <source>The first %1 games are listed.</source>
        <translation>Hanya %1 permainan pertama yang ditampilkan.</translation>
    </message>
    <message>
        <source>An earlier arena run could not be read. %1</source>
        <translation>Sebuah pengujian arena terdahulu tidak dapat dibaca. %1</translation>
    </message>
    <message>
        <source>Each test tree exposes one classic mistake. Your agent is judged by its move, by the root&apos;s value and by its own trace. Its move order does not matter.</source>
        <translation>Setiap pohon uji mengungkap satu kesalahan klasik. Agen Anda dinilai dari langkahnya, nilai akar, dan jejaknya sendiri. Urutan langkahnya tidak berpengaruh.</translation>
    </message>
    <message>
        <source>The audit plays games, and checks each of your agent&apos;s traces against the rules and against the agent&apos;s own algorithm. Your evaluation and your move order are up to you. Each fault is then shown in the smallest position that still has it.</source>
        <translation>Audit memainkan beberapa permainan, lalu memeriksa setiap jejak agen Anda terhadap aturan dan algoritma agen itu sendiri. Evaluasi dan urutan langkah terserah Anda. Setiap kesalahan lalu ditampilkan pada posisi terkecil yang masih memuatnya.</translation>
    </message>
    <message>
        <source>The audit could not run.</source>
        <translation>Audit tidak dapat dijalankan.</translation>
    </message>
    <message>
        <source>In games of %1</source>
        <translation>Dalam permainan %1</translation>
    </message>
    <message>
        <source>The audit was stopped.</source>
        <translation>Audit dihentikan.</translation>
    </message>
    <message>
        <source>This built-in agent plays only its own game. Choose your program to run the test trees.</source>
        <translation>Agen bawaan ini hanya memainkan permainannya sendiri. Pilih program Anda untuk menjalankan pohon uji.</translation>
    </message>
    <message>
        <source>Starting the agent…</source>
        <translation>Menjalankan agen…</translation>
    </message>
    <message>
        <source>Recognised: %1.</source>
        <translation>Dikenali: %1.</translation>
    </message>
    <message>
        <source>Decisions with this fault: %1</source>
        <translation>Keputusan dengan kesalahan ini: %1</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>Memeriksa %1</translation>
    </message>
    <message>
        <source>Run this program?</source>
        <translation>Jalankan program ini?</translation>
    </message>
    <message>
        <source>There is no trace to check</source>
        <translation>Tidak ada jejak untuk diperiksa</translation>
    </message>
    <message>
        <source>The audit reads the record of a tree search, of Monte Carlo tree search or of a genetic algorithm. To record a recursive search in Python, add two lines to it, and press Audit again.</source>
        <translation>Audit membaca rekaman pencarian pohon, Monte Carlo tree search, atau algoritma genetika. Untuk merekam pencarian rekursif dalam Python, tambahkan dua baris, lalu tekan Audit lagi.</translation>
    </message>
    <message>
        <source>No fault was found</source>
        <translation>Tidak ditemukan kesalahan</translation>
    </message>
    <message>
        <source>A correct search</source>
        <translation>Pencarian yang benar</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>Yang salah</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Mengapa</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Di mana</translation>
    </message>
    <message>
        <source>The agent sent no trace. This is what it printed:</source>
        <translation>Agen tidak mengirim jejak. Inilah yang dicetaknya:</translation>
    </message>
    <message>
        <source>The agent&apos;s run, in which it plays %1</source>
        <translation>Proses agen, yang memainkan %1</translation>
    </message>
    <message>
        <source>The true board</source>
        <translation>Papan sebenarnya</translation>
    </message>
    <message>
        <source>The agent&apos;s own board</source>
        <translation>Papan milik agen</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>After %1.</source>
        <translation>Setelah %1.</translation>
    </message>
    <message>
        <source>The test contains only what %1 can see.</source>
        <translation>Tes hanya memuat apa yang dapat dilihat %1.</translation>
    </message>
    <message>
        <source>The best moves are ticked for you. A correct search with a depth limit may not find them, so use this only for a move that your agent can see.</source>
        <translation>Langkah terbaik sudah dicentang. Pencarian yang benar dengan batas kedalaman belum tentu menemukannya, jadi pakailah ini hanya untuk langkah yang dapat dilihat agen Anda.</translation>
    </message>
    <message>
        <source>Tick at least one thing that the test should check.</source>
        <translation>Centang sedikitnya satu hal yang harus diperiksa tes.</translation>
    </message>
    <message>
        <source>No program is playing. To add one, open New game and choose one of your agents for a seat.</source>
        <translation>Tidak ada program yang bermain. Untuk menambahkannya, buka Permainan baru dan pilih salah satu agen Anda untuk sebuah kursi.</translation>
    </message>
    <message>
        <source>That is a best move.</source>
        <translation>Itu langkah terbaik.</translation>
    </message>
    <message>
        <source>That is not a best move.</source>
        <translation>Itu bukan langkah terbaik.</translation>
    </message>
    <message>
        <source>Script or command</source>
        <translation>Skrip atau perintah</translation>
    </message>
    <message>
        <source>my_agent.py, or a command such as java Agent</source>
        <translation>my_agent.py, atau perintah seperti java Agent</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>The folder that it runs in</source>
        <translation>Folder tempat agen dijalankan</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>One word, which you can also type after --agent</source>
        <translation>Satu kata, yang juga dapat Anda ketik setelah --agent</translation>
    </message>
    <message>
        <source>Interpreter</source>
        <translation>Interpreter</translation>
    </message>
    <message>
        <source>The .venv or venv beside the script, or else python3</source>
        <translation>.venv atau venv di samping skrip, atau python3 jika tidak ada</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Tidak ada berkas %1.</translation>
    </message>
    <message>
        <source>Its folder does not exist: %1</source>
        <translation>Foldernya tidak ada: %1</translation>
    </message>
    <message>
        <source>An interpreter runs a script, not a command. Give just the script, or leave the interpreter empty.</source>
        <translation>Interpreter menjalankan skrip, bukan perintah. Berikan skripnya saja, atau kosongkan interpreter.</translation>
    </message>
    <message>
        <source>Default value</source>
        <translation>Nilai bawaan</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rentang</translation>
    </message>
    <message>
        <source>Edit the agent</source>
        <translation>Ubah agen</translation>
    </message>
    <message>
        <source>You no longer have an agent named %1.</source>
        <translation>Anda tidak lagi memiliki agen bernama %1.</translation>
    </message>
    <message>
        <source>There is nothing to check. Ask for some games, or give --cases.</source>
        <translation>Tidak ada yang dapat diperiksa. Mintalah beberapa permainan, atau berikan --cases.</translation>
    </message>
    <message>
        <source>Position: %1</source>
        <translation>Posisi: %1</translation>
    </message>
    <message>
        <source>Seed: %1.</source>
        <translation>Seed: %1.</translation>
    </message>
    <message>
        <source>The position is saved as a test in %1.</source>
        <translation>Posisi ini disimpan sebagai uji di %1.</translation>
    </message>
    <message>
        <source>To look for bugs, run the audit command.</source>
        <translation>Untuk mencari bug, jalankan perintah audit.</translation>
    </message>
    <message>
        <source>There is no script &quot;%1&quot;. Check its path, or write exec: before a whole command, as in &quot;exec:python3 agent.py&quot;.</source>
        <translation>Tidak ada skrip &quot;%1&quot;. Periksa lokasinya, atau tulis exec: di depan perintah lengkap, seperti &quot;exec:python3 agent.py&quot;.</translation>
    </message>
    <message>
        <source>Only a saved agent has parameters. Add the script under Your agents in the window, and declare them there.</source>
        <translation>Hanya agen tersimpan yang memiliki parameter. Tambahkan skripnya di halaman Agen Anda, lalu deklarasikan parameternya di sana.</translation>
    </message>
    <message>
        <source>An agent is a program of yours that chooses moves, in any language. Start from the kit, which has working agents in Python that you can change, or add a program that you have already written.</source>
        <translation>Agen adalah program buatan Anda yang memilih langkah, dalam bahasa apa pun. Mulailah dari kit pemula, yang berisi agen Python siap pakai untuk Anda ubah, atau tambahkan program yang sudah Anda tulis.</translation>
    </message>
    <message>
        <source>Start from the kit…</source>
        <translation>Mulai dari kit pemula…</translation>
    </message>
    <message>
        <source>Add an agent…</source>
        <translation>Tambah agen…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ubah…</translation>
    </message>
    <message>
        <source>Play the same deals with your agents as they are now</source>
        <translation>Mainkan pembagian yang sama dengan agen Anda yang sekarang</translation>
    </message>
    <message>
        <source>Compare with this run</source>
        <translation>Bandingkan dengan pengujian ini</translation>
    </message>
    <message>
        <source>Audit…</source>
        <translation>Audit…</translation>
    </message>
    <message>
        <source>Look for bugs in the program&apos;s algorithm</source>
        <translation>Cari bug dalam algoritma program</translation>
    </message>
    <message>
        <source>Open the new game</source>
        <translation>Buka permainan yang baru</translation>
    </message>
    <message>
        <source>Open the old game</source>
        <translation>Buka permainan yang lama</translation>
    </message>
    <message>
        <source>Look for bugs with the audit</source>
        <translation>Cari bug dengan audit</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Temuan</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Tempat mencari</translation>
    </message>
    <message>
        <source>In the test trees</source>
        <translation>Dalam pohon uji</translation>
    </message>
    <message>
        <source>Runs your latest code on the same positions</source>
        <translation>Menjalankan kode terbaru Anda pada posisi yang sama</translation>
    </message>
    <message>
        <source>Audit again</source>
        <translation>Audit lagi</translation>
    </message>
    <message>
        <source>A difference is not always a bug. The audit checks the agent against its own algorithm.</source>
        <translation>Perbedaan belum tentu bug. Audit memeriksa agen terhadap algoritmanya sendiri.</translation>
    </message>
    <message>
        <source>The test holds the position of this finding. Your agent fails it now, and passes it once the fault is fixed.</source>
        <translation>Tes ini menyimpan posisi temuan ini. Agen Anda sekarang gagal, dan akan lulus setelah kesalahannya diperbaiki.</translation>
    </message>
    <message>
        <source>The agent&apos;s trace must pass the audit</source>
        <translation>Jejak agen harus lulus audit</translation>
    </message>
    <message>
        <source>The agent must play one of these moves</source>
        <translation>Agen harus memainkan salah satu langkah ini</translation>
    </message>
    <message>
        <source>Test trees</source>
        <translation>Pohon uji</translation>
    </message>
    <message>
        <source>The program gave no answer.</source>
        <translation>Program tidak memberi jawaban.</translation>
    </message>
    <message>
        <source>Run the test trees</source>
        <translation>Jalankan pohon uji</translation>
    </message>
    <message>
        <source>Seconds for a move</source>
        <translation>Detik per langkah</translation>
    </message>
    <message>
        <source>Add an agent</source>
        <translation>Tambah agen</translation>
    </message>
    <message>
        <source>Every game</source>
        <translation>Semua permainan</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Pilih folder…</translation>
    </message>
    <message>
        <source>Give each a name, a default and a range. A range is like &quot;1 to 9&quot;, &quot;0.5 to 2&quot; or &quot;fast, slow&quot;. A default of true or false needs none.</source>
        <translation>Beri setiap parameter nama, nilai bawaan, dan rentang. Contoh rentang: &quot;1..9&quot;, &quot;0.5..2&quot;, atau &quot;cepat, lambat&quot;. Nilai bawaan true atau false tidak memerlukan rentang.</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>Tambah parameter</translation>
    </message>
    <message>
        <source>This node cannot be opened, because the program does not send this level. The search may be too large.</source>
        <translation>Node ini tidak dapat dibuka, karena program tidak mengirim tingkat ini. Pencariannya mungkin terlalu besar.</translation>
    </message>
    <message>
        <source>Every correct search passes this, whatever its depth and evaluation. An agent that sends no trace only has to play a legal move.</source>
        <translation>Setiap pencarian yang benar akan lulus, apa pun kedalaman dan evaluasinya. Agen yang tidak mengirim jejak hanya perlu memainkan langkah yang sah.</translation>
    </message>
    <message>
        <source>Choose another of your agents</source>
        <translation>Pilih agen Anda yang lain</translation>
    </message>
    <message>
        <source>A playout starts from the wrong position</source>
        <translation>Sebuah simulasi dimulai dari posisi yang salah</translation>
    </message>
    <message>
        <source>Usually the simulation starts from the parent or from the root, and not from the node that was just reached.</source>
        <translation>Biasanya simulasi dimulai dari induk atau dari akar, bukan dari simpul yang baru saja dicapai.</translation>
    </message>
    <message>
        <source>This move ends the game, but playout %1 passes through it and has another result.</source>
        <translation>Langkah ini mengakhiri permainan, tetapi simulasi %1 melewatinya dan memberi hasil yang lain.</translation>
    </message>
    <message>
        <source>It first forfeited in game %1: %2</source>
        <translation>Agen ini pertama kali kalah WO pada permainan %1: %2</translation>
    </message>
    <message>
        <source>It ran out of time too often, and forfeited its remaining games.</source>
        <translation>Agen ini terlalu sering kehabisan waktu, sehingga kalah WO pada sisa permainannya.</translation>
    </message>
    <message>
        <source>The league has only %1 games.</source>
        <translation>Liga ini hanya memiliki %1 permainan.</translation>
    </message>
    <message>
        <source>Game %1 has not been played yet.</source>
        <translation>Permainan %1 belum dimainkan.</translation>
    </message>
    <message>
        <source>Each pair must play 1 to %1 games.</source>
        <translation>Setiap pasangan harus memainkan 1 sampai %1 permainan.</translation>
    </message>
    <message>
        <source>This league would have %1 games, but the limit is %2. Choose fewer games or fewer opponents.</source>
        <translation>Liga ini akan berisi %1 permainan, padahal batasnya %2. Kurangi jumlah permainan atau jumlah lawan.</translation>
    </message>
    <message>
        <source>%1 took no part. %2</source>
        <translation>%1 tidak ikut bertanding. %2</translation>
    </message>
    <message>
        <source>%1, a league of %2 agents with the seed %3.</source>
        <translation>%1, liga berisi %2 agen dengan seed %3.</translation>
    </message>
    <message>
        <source>Everyone meets everyone.</source>
        <translation>Semua agen saling bertemu.</translation>
    </message>
    <message>
        <source>Each agent meets %1 of the others.</source>
        <translation>Setiap agen bertemu %1 agen lain.</translation>
    </message>
    <message>
        <source>Each pair plays %1 games.</source>
        <translation>Setiap pasangan memainkan %1 permainan.</translation>
    </message>
    <message>
        <source>There is no assignment &quot;%1&quot;.</source>
        <translation>Tidak ada tugas &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This file is a web page, and contains no answers. To make the file to hand in, open the problem set&apos;s page and press &quot;Save my answers to hand in&quot;.</source>
        <translation>Berkas ini adalah halaman web dan tidak berisi jawaban. Untuk membuat berkas yang dikumpulkan, buka halaman paket soal, lalu tekan &quot;Simpan jawaban untuk dikumpulkan&quot;.</translation>
    </message>
    <message>
        <source>Turn %1: the opponent attacks</source>
        <translation>Giliran %1: lawan menyerang</translation>
    </message>
    <message>
        <source>Turn %1: the opponent does not attack</source>
        <translation>Giliran %1: lawan tidak menyerang</translation>
    </message>
    <message>
        <source>Chance of an attack</source>
        <translation>Peluang menyerang</translation>
    </message>
    <message>
        <source>Prior × likelihood</source>
        <translation>Prior × likelihood</translation>
    </message>
    <message>
        <source>from turn %1</source>
        <translation>dari giliran %1</translation>
    </message>
    <message>
        <source>the product for role %1 in turn %2</source>
        <translation>hasil kali untuk peran %1 pada giliran %2</translation>
    </message>
    <message>
        <source>The prior is %1 and the likelihood is %2, so the product is %3.</source>
        <translation>Prior bernilai %1 dan likelihood bernilai %2, jadi hasil kalinya %3.</translation>
    </message>
    <message>
        <source>a prior times its likelihood</source>
        <translation>hasil kali prior dan likelihood</translation>
    </message>
    <message>
        <source>the sum of the products in turn %1</source>
        <translation>jumlah semua hasil kali pada giliran %1</translation>
    </message>
    <message>
        <source>The products add up to %1, which is the probability of what was seen.</source>
        <translation>Jumlah semua hasil kali adalah %1, yaitu peluang kejadian yang diamati.</translation>
    </message>
    <message>
        <source>the probability of the evidence</source>
        <translation>peluang bukti</translation>
    </message>
    <message>
        <source>the posterior of role %1 in turn %2</source>
        <translation>posterior peran %1 pada giliran %2</translation>
    </message>
    <message>
        <source>%1 / %2 = %3.</source>
        <translation>%1 / %2 = %3.</translation>
    </message>
    <message>
        <source>a posterior</source>
        <translation>nilai posterior</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Jumlah</translation>
    </message>
    <message>
        <source>The priors must add up to 1.</source>
        <translation>Jumlah semua prior harus 1.</translation>
    </message>
    <message>
        <source>No role could have played this turn.</source>
        <translation>Tidak ada peran yang mungkin bertindak seperti pada giliran ini.</translation>
    </message>
    <message>
        <source>An opponent has one hidden role. Use Bayes&apos; rule to find how probable each role is, after what you see the opponent do.</source>
        <translation>Seorang lawan memiliki satu peran tersembunyi. Gunakan aturan Bayes untuk menghitung peluang tiap peran setelah Anda melihat tindakannya.</translation>
    </message>
    <message>
        <source>The likelihood is the probability that a role would do what you saw. Multiply each prior by its likelihood, add up the products, and divide each product by the sum.</source>
        <translation>Likelihood adalah peluang suatu peran melakukan tindakan yang Anda lihat. Kalikan tiap prior dengan likelihood-nya, jumlahkan semua hasil kali, lalu bagi tiap hasil kali dengan jumlah itu.</translation>
    </message>
    <message>
        <source>The posteriors of one turn are the priors of the next.</source>
        <translation>Posterior suatu giliran menjadi prior giliran berikutnya.</translation>
    </message>
    <message>
        <source>Give three decimals, a percentage or a fraction.</source>
        <translation>Tulis dengan tiga angka desimal, dalam persen, atau sebagai pecahan.</translation>
    </message>
    <message>
        <source>Update your belief about a hidden role.</source>
        <translation>Perbarui dugaan Anda tentang peran tersembunyi.</translation>
    </message>
    <message>
        <source>There is no level &quot;%1&quot;.</source>
        <translation>Tidak ada tingkat &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Sedang</translation>
    </message>
    <message>
        <source>Max takes the highest child, which is worth %1.</source>
        <translation>Max mengambil anak dengan nilai tertinggi, yaitu %1.</translation>
    </message>
    <message>
        <source>Min takes the lowest child, which is worth %1.</source>
        <translation>Min mengambil anak dengan nilai terendah, yaitu %1.</translation>
    </message>
    <message>
        <source>Each outcome counts in proportion to its probability: %1 = %2.</source>
        <translation>Setiap hasil diberi bobot sesuai peluangnya: %1 = %2.</translation>
    </message>
    <message>
        <source>a Max node&apos;s value</source>
        <translation>nilai node Max</translation>
    </message>
    <message>
        <source>a Min node&apos;s value</source>
        <translation>nilai node Min</translation>
    </message>
    <message>
        <source>a chance node&apos;s value</source>
        <translation>nilai node peluang</translation>
    </message>
    <message>
        <source>the move chosen at the root</source>
        <translation>langkah yang dipilih di akar</translation>
    </message>
    <message>
        <source>The root takes its value from %1.</source>
        <translation>Akar mendapat nilainya dari %1.</translation>
    </message>
    <message>
        <source>the break-even value of %1</source>
        <translation>nilai impas %1</translation>
    </message>
    <message>
        <source>Each point that %1 gains adds %2 to %3, which ties with the best other move when %1 is %4.</source>
        <translation>Setiap kenaikan satu poin pada %1 menambahkan %2 pada %3, yang menyamai langkah terbaik lainnya saat %1 bernilai %4.</translation>
    </message>
    <message>
        <source>a leaf&apos;s break-even value</source>
        <translation>nilai impas daun</translation>
    </message>
    <message>
        <source>An expectimax exercise needs a tree whose leaves are finite.</source>
        <translation>Latihan expectimax memerlukan pohon yang semua daunnya bernilai berhingga.</translation>
    </message>
    <message>
        <source>Write the value of each inner node, working up from the leaves. Max takes its highest child, and Min its lowest. A chance node is worth the average of its children, weighted by the probabilities on the edges.</source>
        <translation>Tulis nilai setiap node internal, mulai dari daun ke atas. Max mengambil nilai anak yang tertinggi, dan Min yang terendah. Nilai node peluang adalah rata-rata nilai anaknya, dengan peluang pada tiap sisi sebagai bobot.</translation>
    </message>
    <message>
        <source>Give two decimals, or a fraction.</source>
        <translation>Tulis dengan dua angka desimal, atau sebagai pecahan.</translation>
    </message>
    <message>
        <source>Child chosen at the root</source>
        <translation>Anak yang dipilih di akar</translation>
    </message>
    <message>
        <source>This leaf must be an outcome of one of Max&apos;s moves at the root.</source>
        <translation>Daun ini harus merupakan hasil dari salah satu langkah Max di akar.</translation>
    </message>
    <message>
        <source>Then find the break-even value of %1: the value that this leaf would need for %2 to tie with the best of Max&apos;s other moves.</source>
        <translation>Lalu cari nilai impas %1, yaitu nilai yang diperlukan daun ini agar %2 menyamai yang terbaik di antara langkah Max lainnya.</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>Bagaimana jika?</translation>
    </message>
    <message>
        <source>Break-even value of %1</source>
        <translation>Nilai impas %1</translation>
    </message>
    <message>
        <source>Find the values in a tree with chance nodes.</source>
        <translation>Hitung nilai-nilai pada pohon dengan node peluang.</translation>
    </message>
    <message>
        <source>The later steps that follow correctly from a mistake keep their marks.</source>
        <translation>Tahap berikutnya yang diturunkan dengan benar dari suatu kesalahan tetap mendapat nilai.</translation>
    </message>
    <message>
        <source>Some later steps follow from the mistakes, but too few steps are right for them to earn full marks.</source>
        <translation>Beberapa tahap berikutnya diturunkan dari kesalahan itu, tetapi tidak mendapat nilai penuh karena tahap yang benar terlalu sedikit.</translation>
    </message>
    <message>
        <source>The number of chromosomes must be even.</source>
        <translation>Jumlah kromosom harus genap.</translation>
    </message>
    <message>
        <source>A chromosome with no given fitness must be a binary number.</source>
        <translation>Kromosom yang fitness-nya tidak diberikan harus berupa bilangan biner.</translation>
    </message>
    <message>
        <source>the fitness of row %1</source>
        <translation>fitness baris %1</translation>
    </message>
    <message>
        <source>a chromosome&apos;s fitness</source>
        <translation>fitness kromosom</translation>
    </message>
    <message>
        <source>a running total</source>
        <translation>total kumulatif</translation>
    </message>
    <message>
        <source>the row that a spin picks</source>
        <translation>baris yang terpilih oleh putaran roda</translation>
    </message>
    <message>
        <source>a child of a crossover</source>
        <translation>anak hasil crossover</translation>
    </message>
    <message>
        <source>A chromosome&apos;s fitness is its value as a binary number: 0101 is 5.</source>
        <translation>Fitness kromosom adalah nilainya sebagai bilangan biner: 0101 bernilai 5.</translation>
    </message>
    <message>
        <source>Parents 1 and 2 form a pair, 3 and 4 the next, and so on. Each child copies the parent with its own number up to the cut, and the other parent after the cut.</source>
        <translation>Induk 1 berpasangan dengan 2, induk 3 dengan 4, dan seterusnya. Setiap anak menyalin induk yang bernomor sama sampai titik potong, lalu menyalin induk pasangannya setelah titik potong.</translation>
    </message>
    <message>
        <source>After a second cut, it copies its own parent again.</source>
        <translation>Setelah titik potong kedua, anak kembali menyalin induknya sendiri.</translation>
    </message>
    <message>
        <source>Gene 1 is the leftmost.</source>
        <translation>Gen 1 adalah gen paling kiri.</translation>
    </message>
    <message>
        <source>%1 in turn %2</source>
        <translation>%1 pada giliran %2</translation>
    </message>
    <message>
        <source>Turn %1. %2</source>
        <translation>Giliran %1. %2</translation>
    </message>
    <message>
        <source>whether a move is feasible</source>
        <translation>kelayakan langkah</translation>
    </message>
    <message>
        <source>Rule&apos;s number</source>
        <translation>Nomor aturan</translation>
    </message>
    <message>
        <source>Move&apos;s letter</source>
        <translation>Huruf langkah</translation>
    </message>
    <message>
        <source>Mark it ✓ if it is feasible, or x if it is not.</source>
        <translation>Tandai ✓ jika layak, atau x jika tidak.</translation>
    </message>
    <message>
        <source>This list must have %1 to %2 items.</source>
        <translation>Daftar ini harus berisi %1 sampai %2 butir.</translation>
    </message>
    <message>
        <source>This number must be from %1 to %2.</source>
        <translation>Bilangan ini harus bernilai dari %1 sampai %2.</translation>
    </message>
    <message>
        <source>The tree has no leaf &quot;%1&quot;.</source>
        <translation>Pohon ini tidak memiliki daun &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Kiri</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Kanan</translation>
    </message>
    <message>
        <source>terminal</source>
        <translation>akhir</translation>
    </message>
    <message>
        <source>the best next value in update %1</source>
        <translation>nilai terbaik berikutnya pada pembaruan %1</translation>
    </message>
    <message>
        <source>The highest value in row %1 is now %2.</source>
        <translation>Nilai tertinggi pada baris %1 sekarang %2.</translation>
    </message>
    <message>
        <source>A terminal state is worth 0.</source>
        <translation>Status akhir bernilai 0.</translation>
    </message>
    <message>
        <source>the best value in the next state</source>
        <translation>nilai terbaik pada status berikutnya</translation>
    </message>
    <message>
        <source>the value of a terminal state</source>
        <translation>nilai status akhir</translation>
    </message>
    <message>
        <source>the target in update %1</source>
        <translation>target pada pembaruan %1</translation>
    </message>
    <message>
        <source>%1 + %2 × %3 = %4.</source>
        <translation>%1 + %2 × %3 = %4.</translation>
    </message>
    <message>
        <source>an update&apos;s target</source>
        <translation>target pembaruan</translation>
    </message>
    <message>
        <source>the new Q-value in update %1</source>
        <translation>nilai Q baru pada pembaruan %1</translation>
    </message>
    <message>
        <source>The old value is %1 and the error is %2, so the new value is %1 + %3 × %2 = %4.</source>
        <translation>Nilai lamanya %1 dan galatnya %2, jadi nilai barunya %1 + %3 × %2 = %4.</translation>
    </message>
    <message>
        <source>a new Q-value</source>
        <translation>nilai Q baru</translation>
    </message>
    <message>
        <source>Q at the start</source>
        <translation>Q awal</translation>
    </message>
    <message>
        <source>A Q-learner takes the steps in the second table, in order. In each step it takes the action a in the state s, gets the reward r, and arrives in s′.</source>
        <translation>Agen Q-learning menjalani langkah-langkah pada tabel kedua secara berurutan. Pada tiap langkah, agen mengambil tindakan a di status s, menerima imbalan r, lalu tiba di s′.</translation>
    </message>
    <message>
        <source>The target is r + γ × max Q(s′), and the new Q(s, a) is the old one plus α × (target − old one). A terminal state is worth 0.</source>
        <translation>Targetnya adalah r + γ × maks Q(s′), dan Q(s, a) baru adalah nilai lama ditambah α × (target − nilai lama). Status akhir bernilai 0.</translation>
    </message>
    <message>
        <source>Here α = %1 and γ = %2. Each update uses the table as the earlier ones left it. Give two decimals.</source>
        <translation>Di sini α = %1 dan γ = %2. Setiap pembaruan memakai tabel hasil pembaruan sebelumnya. Tulis dengan dua angka desimal.</translation>
    </message>
    <message>
        <source>The updates</source>
        <translation>Pembaruan</translation>
    </message>
    <message>
        <source>State, s</source>
        <translation>Status, s</translation>
    </message>
    <message>
        <source>Action, a</source>
        <translation>Tindakan, a</translation>
    </message>
    <message>
        <source>Reward, r</source>
        <translation>Imbalan, r</translation>
    </message>
    <message>
        <source>Next, s′</source>
        <translation>Berikutnya, s′</translation>
    </message>
    <message>
        <source>New Q(s, a)</source>
        <translation>Q(s, a) baru</translation>
    </message>
    <message>
        <source>Q-updates</source>
        <translation>Pembaruan Q</translation>
    </message>
    <message>
        <source>Update a table of Q-values, step by step.</source>
        <translation>Perbarui tabel nilai Q, tahap demi tahap.</translation>
    </message>
    <message>
        <source>These students have sets already, but under other ids. Use a roster that has the same ids as the first one.</source>
        <translation>Para mahasiswa ini sudah memiliki paket soal, tetapi dengan ID lain. Gunakan daftar kelas yang ID-nya sama dengan daftar pertama.</translation>
    </message>
    <message>
        <source>the banker&apos;s chance</source>
        <translation>peluang banker</translation>
    </message>
    <message>
        <source>a cell that is a draw</source>
        <translation>sel yang hasilnya seri</translation>
    </message>
    <message>
        <source>who wins a cell</source>
        <translation>pemenang suatu sel</translation>
    </message>
    <message>
        <source>If %1 is from %2 to %3, then β ≤ α before the search reaches %4. With any other value, %4 is visited.</source>
        <translation>Jika %1 bernilai dari %2 sampai %3, maka β ≤ α sebelum pencarian mencapai %4. Dengan nilai lain, %4 dikunjungi.</translation>
    </message>
    <message>
        <source>the values for which a leaf is pruned</source>
        <translation>nilai-nilai yang membuat daun dipangkas</translation>
    </message>
    <message>
        <source>the lowest value of %1 that prunes %2</source>
        <translation>nilai terendah %1 yang membuat %2 dipangkas</translation>
    </message>
    <message>
        <source>the highest value of %1 that prunes %2</source>
        <translation>nilai tertinggi %1 yang membuat %2 dipangkas</translation>
    </message>
    <message>
        <source>a cut-off that was missed</source>
        <translation>pemangkasan yang terlewat</translation>
    </message>
    <message>
        <source>a leaf that is visited</source>
        <translation>daun yang dikunjungi</translation>
    </message>
    <message>
        <source>α at a Max node</source>
        <translation>α pada node Max</translation>
    </message>
    <message>
        <source>α at a Min node</source>
        <translation>α pada node Min</translation>
    </message>
    <message>
        <source>β at a Max node</source>
        <translation>β pada node Max</translation>
    </message>
    <message>
        <source>β at a Min node</source>
        <translation>β pada node Min</translation>
    </message>
    <message>
        <source>At each inner node, write the value that it returns (the best value among the children that were searched), and α and β at the moment when it returns. At a cut-off, you may give the bound from either before or after its last update. Write inf for ∞.</source>
        <translation>Pada setiap node internal, tulis nilai yang dikembalikannya (nilai terbaik di antara anak yang ditelusuri), serta α dan β pada saat nilai itu dikembalikan. Jika terjadi pemangkasan, Anda boleh menulis batas sebelum atau sesudah pembaruan terakhirnya. Tulis inf untuk ∞.</translation>
    </message>
    <message>
        <source>For which values is a leaf pruned?</source>
        <translation>Pada nilai berapa saja daun dipangkas?</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ubah</translation>
    </message>
    <message>
        <source>To prune</source>
        <translation>Untuk memangkas</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Terendah</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>Tertinggi</translation>
    </message>
    <message>
        <source>In each row of the table, the first leaf may be changed to any whole number. Give the lowest and the highest value for which the second leaf is pruned, or -inf or inf if there is no limit.</source>
        <translation>Pada setiap baris tabel, daun pertama boleh diubah menjadi bilangan bulat apa pun. Tulis nilai terendah dan tertinggi yang membuat daun kedua dipangkas, atau -inf atau inf jika tidak ada batasnya.</translation>
    </message>
    <message>
        <source>The moves</source>
        <translation>Daftar langkah</translation>
    </message>
    <message>
        <source>Visits, n</source>
        <translation>Kunjungan, n</translation>
    </message>
    <message>
        <source>Wins, w</source>
        <translation>Menang, w</translation>
    </message>
    <message>
        <source>Exploration term</source>
        <translation>Suku eksplorasi</translation>
    </message>
    <message>
        <source>the mean of %1</source>
        <translation>rata-rata %1</translation>
    </message>
    <message>
        <source>a move&apos;s mean</source>
        <translation>rata-rata suatu langkah</translation>
    </message>
    <message>
        <source>the exploration term of %1</source>
        <translation>suku eksplorasi %1</translation>
    </message>
    <message>
        <source>%1 × √(ln %2 / %3) = %4.</source>
        <translation>%1 × √(ln %2 / %3) = %4.</translation>
    </message>
    <message>
        <source>a move&apos;s exploration term</source>
        <translation>suku eksplorasi suatu langkah</translation>
    </message>
    <message>
        <source>the UCB1 value of %1</source>
        <translation>nilai UCB1 untuk %1</translation>
    </message>
    <message>
        <source>a move&apos;s UCB1 value</source>
        <translation>nilai UCB1 suatu langkah</translation>
    </message>
    <message>
        <source>%1 has the highest UCB1 value.</source>
        <translation>%1 memiliki nilai UCB1 tertinggi.</translation>
    </message>
    <message>
        <source>the move selected</source>
        <translation>langkah yang dipilih</translation>
    </message>
    <message>
        <source>the wins that %1 would need</source>
        <translation>jumlah kemenangan yang diperlukan %1</translation>
    </message>
    <message>
        <source>%1 would tie with the best other move at %2 wins, so it needs %3.</source>
        <translation>%1 akan menyamai langkah terbaik lainnya pada %2 kemenangan, jadi diperlukan %3.</translation>
    </message>
    <message>
        <source>the wins that another move would need</source>
        <translation>jumlah kemenangan yang diperlukan langkah lain</translation>
    </message>
    <message>
        <source>After the playout</source>
        <translation>Setelah simulasi</translation>
    </message>
    <message>
        <source>UCB1 of %1</source>
        <translation>UCB1 untuk %1</translation>
    </message>
    <message>
        <source>the new UCB1 value of %1</source>
        <translation>nilai UCB1 baru untuk %1</translation>
    </message>
    <message>
        <source>a UCB1 value after a playout</source>
        <translation>nilai UCB1 setelah simulasi</translation>
    </message>
    <message>
        <source>Move selected</source>
        <translation>Langkah terpilih</translation>
    </message>
    <message>
        <source>the move selected next</source>
        <translation>langkah yang dipilih berikutnya</translation>
    </message>
    <message>
        <source>Monte Carlo tree search selects the move with the highest UCB1 value. That value is the mean, w / n, plus the exploration term, c × √(ln N / n).</source>
        <translation>Monte Carlo tree search memilih langkah dengan nilai UCB1 tertinggi. Nilai itu adalah rata-rata, w / n, ditambah suku eksplorasi, c × √(ln N / n).</translation>
    </message>
    <message>
        <source>Here c = %1, N is the sum of all the moves&apos; visits, and ln is the natural logarithm. Give two decimals.</source>
        <translation>Di sini c = %1, N adalah jumlah kunjungan semua langkah, dan ln adalah logaritma natural. Tulis dengan dua angka desimal.</translation>
    </message>
    <message>
        <source>Then find the fewest wins that %1 would have needed, in the same number of visits, to be selected instead.</source>
        <translation>Lalu cari jumlah kemenangan paling sedikit yang diperlukan %1, dengan jumlah kunjungan yang sama, agar langkah itulah yang dipilih.</translation>
    </message>
    <message>
        <source>Wins that %1 needs</source>
        <translation>Kemenangan yang diperlukan %1</translation>
    </message>
    <message>
        <source>The move that was really selected is played out, and wins.</source>
        <translation>Langkah yang sebenarnya terpilih disimulasikan, dan hasilnya menang.</translation>
    </message>
    <message>
        <source>The move that was really selected is played out, and loses.</source>
        <translation>Langkah yang sebenarnya terpilih disimulasikan, dan hasilnya kalah.</translation>
    </message>
    <message>
        <source>Update the counts, and select again.</source>
        <translation>Perbarui hitungannya, lalu pilih lagi.</translation>
    </message>
    <message>
        <source>Select the move that a Monte Carlo search tries next.</source>
        <translation>Pilih langkah yang berikutnya dicoba oleh pencarian Monte Carlo.</translation>
    </message>
    <message>
        <source>At most %1 steps can be exported at once, and there are %2. Choose a range of them, such as --steps 1-%1.</source>
        <translation>Paling banyak %1 tahap dapat diekspor sekaligus, sedangkan di sini ada %2. Pilih suatu rentang, misalnya --steps 1-%1.</translation>
    </message>
    <message>
        <source>Students on the roster: %1.</source>
        <translation>Mahasiswa dalam daftar kelas: %1.</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Mahasiswa</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Other ids</source>
        <translation>ID lain</translation>
    </message>
    <message>
        <source>Check that these are your students. Nothing has been written yet.</source>
        <translation>Pastikan bahwa ini mahasiswa Anda. Belum ada berkas yang ditulis.</translation>
    </message>
    <message>
        <source>Skipped rows (%1)</source>
        <translation>Baris yang dilewati (%1)</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>No. baris</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Alasan</translation>
    </message>
    <message>
        <source>Folder for the sets and their keys</source>
        <translation>Folder untuk paket soal dan kuncinya</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Folder baru atau kosong</translation>
    </message>
    <message>
        <source>Late students</source>
        <translation>Mahasiswa susulan</translation>
    </message>
    <message>
        <source>This folder has homework already. To add students, choose a newer roster above, or type one student here. Nobody else&apos;s set changes.</source>
        <translation>Folder ini sudah berisi PR. Untuk menambah mahasiswa, pilih daftar kelas yang lebih baru di atas, atau ketik satu mahasiswa di sini. Paket soal mahasiswa lain tidak berubah.</translation>
    </message>
    <message>
        <source>Id, as in the gradebook</source>
        <translation>ID, sesuai buku nilai</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Daftar kelas</translation>
    </message>
    <message>
        <source>The course site&apos;s CSV export</source>
        <translation>Ekspor CSV dari situs kuliah</translation>
    </message>
    <message>
        <source>Column of names</source>
        <translation>Kolom nama</translation>
    </message>
    <message>
        <source>Rest of the name</source>
        <translation>Lanjutan nama</translation>
    </message>
    <message>
        <source>Column of ids</source>
        <translation>Kolom ID</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>Exercises of each kind</source>
        <translation>Jumlah latihan per jenis</translation>
    </message>
    <message>
        <source>Also write PDFs to print</source>
        <translation>Buat juga PDF untuk dicetak</translation>
    </message>
    <message>
        <source>Your own tree or position</source>
        <translation>Pohon atau posisi Anda sendiri</translation>
    </message>
    <message>
        <source>Every student gets the same exercise from these.</source>
        <translation>Semua mahasiswa mendapat latihan yang sama dari isian ini.</translation>
    </message>
    <message>
        <source>File of positions</source>
        <translation>Berkas posisi</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Opsional</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Otomatis</translation>
    </message>
    <message>
        <source>Add the late students</source>
        <translation>Tambah mahasiswa susulan</translation>
    </message>
    <message>
        <source>Write the sets</source>
        <translation>Buat paket soal</translation>
    </message>
    <message>
        <source>Choose at least one kind of exercise.</source>
        <translation>Pilih setidaknya satu jenis latihan.</translation>
    </message>
    <message>
        <source>Choose a roster first.</source>
        <translation>Pilih daftar kelas terlebih dahulu.</translation>
    </message>
    <message>
        <source>Choose a folder for the sets first.</source>
        <translation>Pilih folder untuk paket soal terlebih dahulu.</translation>
    </message>
    <message>
        <source>Zip file…</source>
        <translation>Berkas zip…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Berkas…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Folder…</translation>
    </message>
    <message>
        <source>Set homework</source>
        <translation>Buat PR</translation>
    </message>
    <message>
        <source>Mark homework</source>
        <translation>Penilaian PR</translation>
    </message>
    <message>
        <source>Grade agents</source>
        <translation>Penilaian agen</translation>
    </message>
    <message>
        <source>Choose a roster to see its students here. Each of them gets a different problem set.</source>
        <translation>Pilih daftar kelas untuk melihat mahasiswanya di sini. Setiap mahasiswa mendapat paket soal yang berbeda.</translation>
    </message>
    <message>
        <source>The marks will appear here. You can then put them in your gradebook, and save a feedback sheet for each student.</source>
        <translation>Nilai akan tampil di sini. Setelah itu Anda dapat memasukkannya ke buku nilai dan menyimpan lembar umpan balik untuk setiap mahasiswa.</translation>
    </message>
    <message>
        <source>Each student&apos;s program runs in a sandbox, and plays the same deals against one opponent. The marks will appear here.</source>
        <translation>Program setiap mahasiswa berjalan di dalam sandbox dan memainkan pembagian yang sama melawan satu lawan. Nilai akan tampil di sini.</translation>
    </message>
    <message>
        <source>The students&apos; programs play each other on the same deals. The ranking and the games will appear here.</source>
        <translation>Program para mahasiswa saling bertanding dengan pembagian yang sama. Klasemen dan permainannya akan tampil di sini.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Kelas</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Memulai</translation>
    </message>
    <message>
        <source>The task was stopped.</source>
        <translation>Proses dihentikan.</translation>
    </message>
    <message>
        <source>Export the gradebook, or Moodle&apos;s grading worksheet, from your course site. You get a copy with one column filled in, ready to import.</source>
        <translation>Ekspor buku nilai, atau lembar kerja penilaian Moodle, dari situs kuliah Anda. Anda akan mendapat salinan dengan satu kolom terisi, yang siap diimpor.</translation>
    </message>
    <message>
        <source>Gradebook</source>
        <translation>Buku nilai</translation>
    </message>
    <message>
        <source>Column to fill in</source>
        <translation>Kolom yang diisi</translation>
    </message>
    <message>
        <source>Points for full marks</source>
        <translation>Poin untuk nilai penuh</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>PR</translation>
    </message>
    <message>
        <source>Folder with the sets and their keys</source>
        <translation>Folder berisi paket soal dan kuncinya</translation>
    </message>
    <message>
        <source>Submissions</source>
        <translation>Kiriman</translation>
    </message>
    <message>
        <source>Use the download from Canvas, Moodle, Brightspace or Blackboard as it is. Do not rename the files in it.</source>
        <translation>Gunakan unduhan dari Canvas, Moodle, Brightspace, atau Blackboard apa adanya. Jangan ubah nama berkas di dalamnya.</translation>
    </message>
    <message>
        <source>Mark the answers</source>
        <translation>Periksa jawaban</translation>
    </message>
    <message>
        <source>Choose the folder with the sets first.</source>
        <translation>Pilih folder berisi paket soal terlebih dahulu.</translation>
    </message>
    <message>
        <source>Choose the submissions first.</source>
        <translation>Pilih kiriman terlebih dahulu.</translation>
    </message>
    <message>
        <source>Rules and more options</source>
        <translation>Aturan dan opsi lain</translation>
    </message>
    <message>
        <source>A new one</source>
        <translation>Seed baru</translation>
    </message>
    <message>
        <source>File to run</source>
        <translation>Berkas yang dijalankan</translation>
    </message>
    <message>
        <source>Run without the sandbox</source>
        <translation>Jalankan tanpa sandbox</translation>
    </message>
    <message>
        <source>Without the sandbox, a submission can read and change all your files.</source>
        <translation>Tanpa sandbox, kiriman dapat membaca dan mengubah semua berkas Anda.</translation>
    </message>
    <message>
        <source>Games for each agent</source>
        <translation>Permainan per agen</translation>
    </message>
    <message>
        <source>Test cases</source>
        <translation>Kasus uji</translation>
    </message>
    <message>
        <source>Grade the agents</source>
        <translation>Mulai penilaian</translation>
    </message>
    <message>
        <source>Weights in the mark</source>
        <translation>Bobot penilaian</translation>
    </message>
    <message>
        <source>Results of the games</source>
        <translation>Hasil permainan</translation>
    </message>
    <message>
        <source>Test cases, if any</source>
        <translation>Kasus uji, jika ada</translation>
    </message>
    <message>
        <source>Audit of the traces</source>
        <translation>Audit jejak</translation>
    </message>
    <message>
        <source>Any algorithm</source>
        <translation>Algoritma apa pun</translation>
    </message>
    <message>
        <source>Algorithm that was set</source>
        <translation>Algoritma yang ditugaskan</translation>
    </message>
    <message>
        <source>Add built-in agents, or your own</source>
        <translation>Tambah agen bawaan atau agen Anda</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Jadwal</translation>
    </message>
    <message>
        <source>Games for each pair</source>
        <translation>Permainan per pasangan</translation>
    </message>
    <message>
        <source>Opponents for each agent</source>
        <translation>Lawan per agen</translation>
    </message>
    <message>
        <source>Folder for the games</source>
        <translation>Folder untuk permainan</translation>
    </message>
    <message>
        <source>If the folder holds a league that was stopped, play goes on from there.</source>
        <translation>Jika folder ini berisi liga yang terhenti, liga itu akan dilanjutkan.</translation>
    </message>
    <message>
        <source>Play the league</source>
        <translation>Jalankan liga</translation>
    </message>
    <message>
        <source>Show saved results</source>
        <translation>Lihat hasil tersimpan</translation>
    </message>
    <message>
        <source>Choose a folder for the games first.</source>
        <translation>Pilih folder untuk permainan terlebih dahulu.</translation>
    </message>
    <message>
        <source>Count this file</source>
        <translation>Pakai berkas ini</translation>
    </message>
    <message>
        <source>%1 of %2 answers are accepted. Your mark is %3.</source>
        <translation>%1 dari %2 jawaban diterima. Nilai Anda %3.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Tampilkan jawaban</translation>
    </message>
    <message>
        <source>The game tree %1</source>
        <translation>Pohon permainan %1</translation>
    </message>
    <message>
        <source>Filled in: %1 of %2</source>
        <translation>Terisi: %1 dari %2</translation>
    </message>
    <message>
        <source>Your browser is saving %1, usually in your Downloads folder. Hand in that file, not this page.</source>
        <translation>Peramban Anda sedang menyimpan %1, biasanya di folder Unduhan (Downloads). Kumpulkan berkas itu, bukan halaman ini.</translation>
    </message>
    <message>
        <source>You have changed your answers since you saved them. Save them again before you hand them in.</source>
        <translation>Anda mengubah jawaban setelah menyimpannya. Simpan lagi sebelum mengumpulkannya.</translation>
    </message>
    <message>
        <source>The answers in %1 have been filled in.</source>
        <translation>Jawaban dari %1 sudah diisikan.</translation>
    </message>
    <message>
        <source>This file differs from what you have typed here. Replace your answers with those in the file?</source>
        <translation>Berkas ini berbeda dari yang Anda ketik di sini. Ganti jawaban Anda dengan jawaban dalam berkas?</translation>
    </message>
    <message>
        <source>%1 is not an answer file. Choose a file that you saved with &quot;Save my answers to hand in&quot;.</source>
        <translation>%1 bukan berkas jawaban. Pilih berkas yang Anda simpan dengan &quot;Simpan jawaban untuk dikumpulkan&quot;.</translation>
    </message>
    <message>
        <source>%1 has the answers to another problem set.</source>
        <translation>%1 berisi jawaban untuk paket soal lain.</translation>
    </message>
    <message>
        <source>Your answers cannot be saved here. Download this file, and open it in a web browser with JavaScript turned on.</source>
        <translation>Jawaban Anda tidak dapat disimpan di sini. Unduh berkas ini, lalu buka di peramban web dengan JavaScript aktif.</translation>
    </message>
    <message>
        <source>This browser keeps a draft as you type. When you have finished, save your answers as a file, and hand in that file.</source>
        <translation>Peramban ini menyimpan draf selagi Anda mengetik. Setelah selesai, simpan jawaban Anda sebagai berkas, lalu kumpulkan berkas itu.</translation>
    </message>
    <message>
        <source>This browser cannot keep a draft. Save your answers as a file before you close the page, and load that file to continue.</source>
        <translation>Peramban ini tidak dapat menyimpan draf. Simpan jawaban Anda sebagai berkas sebelum menutup halaman, lalu muat berkas itu untuk melanjutkan.</translation>
    </message>
    <message>
        <source>Save my answers to hand in</source>
        <translation>Simpan jawaban untuk dikumpulkan</translation>
    </message>
    <message>
        <source>Load saved answers…</source>
        <translation>Muat jawaban tersimpan…</translation>
    </message>
    <message>
        <source>Larger figures</source>
        <translation>Perbesar gambar</translation>
    </message>
    <message>
        <source>--csv needs the shards of a league.</source>
        <translation>--csv memerlukan shard dari suatu liga.</translation>
    </message>
    <message>
        <source>Give either a kind of exercise, or --case, or --tree.</source>
        <translation>Berikan salah satu saja: jenis latihan, --case, atau --tree.</translation>
    </message>
    <message>
        <source>Give --format, or an --out that ends in .svg, .png, .pdf, .html, .csv or .dot.</source>
        <translation>Berikan --format, atau --out yang berakhiran .svg, .png, .pdf, .html, .csv, atau .dot.</translation>
    </message>
    <message>
        <source>--steps needs the format pdf or html.</source>
        <translation>--steps memerlukan format pdf atau html.</translation>
    </message>
    <message>
        <source>Slides and web pages do not go with --step, --blank, --dark, --board or --no-caption.</source>
        <translation>Slide dan halaman web tidak dapat dipakai bersama --step, --blank, --dark, --board, atau --no-caption.</translation>
    </message>
    <message>
        <source>--weights must give a weight to each part that --audit or --trees asks for.</source>
        <translation>--weights harus memberi bobot pada setiap bagian yang diminta oleh --audit atau --trees.</translation>
    </message>
    <message>
        <source>The cases have a weight, but there are none. Name them with --cases.</source>
        <translation>Kasus uji diberi bobot, tetapi kasusnya tidak ada. Sebutkan dengan --cases.</translation>
    </message>
    <message>
        <source>The details are in %1.</source>
        <translation>Perinciannya ada di %1.</translation>
    </message>
    <message>
        <source>To fill in a gradebook, give both --gradebook and --column.</source>
        <translation>Untuk mengisi buku nilai, berikan --gradebook dan --column sekaligus.</translation>
    </message>
    <message>
        <source>--points takes a number above 0 with at most two decimals, such as 10 or 7.5.</source>
        <translation>--points menerima bilangan di atas 0 dengan paling banyak dua angka desimal, misalnya 10 atau 7.5.</translation>
    </message>
    <message>
        <source>--opponents takes a whole number of at least 2, or the word all.</source>
        <translation>--opponents menerima bilangan bulat paling kecil 2, atau kata all.</translation>
    </message>
    <message>
        <source>--out names a folder for the league&apos;s games. To write the ranking as a table, use --csv.</source>
        <translation>--out menentukan folder untuk permainan liga. Untuk menulis klasemen sebagai tabel, gunakan --csv.</translation>
    </message>
    <message>
        <source>A shard has no ranking, so give --csv to merge instead.</source>
        <translation>Shard tidak memiliki klasemen, jadi berikan --csv pada perintah merge.</translation>
    </message>
    <message>
        <source>The league was interrupted.</source>
        <translation>Liga dihentikan.</translation>
    </message>
    <message>
        <source>The league has no agent &quot;%1&quot;.</source>
        <translation>Tidak ada agen &quot;%1&quot; dalam liga ini.</translation>
    </message>
    <message>
        <source>Give an --out that ends in .html or .pdf.</source>
        <translation>Berikan --out yang berakhiran .html atau .pdf.</translation>
    </message>
    <message>
        <source>Give only one of --scene, --slides and --out.</source>
        <translation>Berikan salah satu saja dari --scene, --slides, dan --out.</translation>
    </message>
    <message>
        <source>--steps needs --slides or --out.</source>
        <translation>--steps memerlukan --slides atau --out.</translation>
    </message>
    <message>
        <source>A student with a conflict has no mark yet. To choose the file that counts, run mark again with --use FILE.</source>
        <translation>Mahasiswa yang berstatus konflik belum mendapat nilai. Untuk memilih berkas yang dinilai, jalankan mark lagi dengan --use FILE.</translation>
    </message>
    <message>
        <source>The commonest first mistakes, with their numbers of students:</source>
        <translation>Kesalahan pertama yang paling umum, beserta jumlah mahasiswanya:</translation>
    </message>
    <message>
        <source>For your spreadsheet, %1 has the same marks with semicolons and decimal commas.</source>
        <translation>Untuk aplikasi lembar kerja Anda, %1 memuat nilai yang sama dengan pemisah titik koma dan koma desimal.</translation>
    </message>
    <message>
        <source>Saving set %1 of %2</source>
        <translation>Menyimpan paket soal %1 dari %2</translation>
    </message>
    <message>
        <source>This file exists already, so no set was added.</source>
        <translation>Berkas ini sudah ada, jadi tidak ada paket soal yang ditambahkan.</translation>
    </message>
    <message>
        <source>Drawing worksheet %1 of %2</source>
        <translation>Membuat lembar soal %1 dari %2</translation>
    </message>
    <message>
        <source>This folder exists already, and has sets with other exercises. For new homework, choose a new folder. To add a late student, leave out the choice of exercises.</source>
        <translation>Folder ini sudah ada dan berisi paket soal dengan latihan lain. Untuk PR baru, pilih folder baru. Untuk menambah mahasiswa susulan, jangan sertakan pilihan latihan.</translation>
    </message>
    <message>
        <source>This folder exists already, and has a set for every student on the roster. For new homework, choose a new folder.</source>
        <translation>Folder ini sudah ada dan berisi paket soal untuk setiap mahasiswa dalam daftar kelas. Untuk PR baru, pilih folder baru.</translation>
    </message>
    <message>
        <source>Sets that were there already, and are unchanged: %1.</source>
        <translation>Paket soal yang sudah ada dan tidak diubah: %1.</translation>
    </message>
    <message>
        <source>Made %1 of %2 sets</source>
        <translation>%1 dari %2 paket soal sudah dibuat</translation>
    </message>
    <message>
        <source>A league needs at least two agents that can be run. %1: %2</source>
        <translation>Liga memerlukan setidaknya dua agen yang dapat dijalankan. %1: %2</translation>
    </message>
    <message>
        <source>Its code is identical to that of %1.</source>
        <translation>Kodenya identik dengan kode %1.</translation>
    </message>
    <message>
        <source>This folder holds the submissions. Choose a new folder for the league&apos;s games.</source>
        <translation>Folder ini berisi kiriman. Pilih folder baru untuk permainan liga.</translation>
    </message>
    <message>
        <source>The games so far are kept in %1. To resume, run the same league with that folder again.</source>
        <translation>Permainan sejauh ini tersimpan di %1. Untuk melanjutkan, jalankan lagi liga yang sama dengan folder itu.</translation>
    </message>
    <message>
        <source>Opening the submissions</source>
        <translation>Membuka kiriman</translation>
    </message>
    <message>
        <source>Reading submission %1 of %2</source>
        <translation>Membaca kiriman %1 dari %2</translation>
    </message>
    <message>
        <source>No conflict has this file. Give its name as the sheet of marks does.</source>
        <translation>Berkas ini tidak termasuk dalam konflik mana pun. Tulis namanya seperti yang tercantum di daftar nilai.</translation>
    </message>
    <message>
        <source>Reading answer key %1 of %2</source>
        <translation>Membaca kunci jawaban %1 dari %2</translation>
    </message>
    <message>
        <source>Marking the answers</source>
        <translation>Menilai jawaban</translation>
    </message>
    <message>
        <source>It is not clear which answer file should count.</source>
        <translation>Tidak jelas berkas jawaban mana yang harus dinilai.</translation>
    </message>
    <message>
        <source>The file that was handed in could not be marked.</source>
        <translation>Berkas yang dikumpulkan tidak dapat dinilai.</translation>
    </message>
    <message>
        <source>No answer file was handed in.</source>
        <translation>Tidak ada berkas jawaban yang dikumpulkan.</translation>
    </message>
    <message>
        <source>Students with a mark: %1 of %2.</source>
        <translation>Mahasiswa yang mendapat nilai: %1 dari %2.</translation>
    </message>
    <message>
        <source>The mean is %1.</source>
        <translation>Rata-ratanya %1.</translation>
    </message>
    <message>
        <source>Correct answer</source>
        <translation>Jawaban yang benar</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Tidak dijawab</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Salah</translation>
    </message>
    <message>
        <source>Accepted: it follows from your earlier answers</source>
        <translation>Diterima: sesuai dengan jawaban Anda sebelumnya</translation>
    </message>
    <message>
        <source>Problem set %1</source>
        <translation>Paket soal %1</translation>
    </message>
    <message>
        <source>Please ask your lecturer.</source>
        <translation>Silakan tanyakan kepada dosen Anda.</translation>
    </message>
    <message>
        <source>Your mark is %1.</source>
        <translation>Nilai Anda %1.</translation>
    </message>
    <message>
        <source>Exercise %1, %2: %3</source>
        <translation>Latihan %1, %2: %3</translation>
    </message>
    <message>
        <source>not attempted</source>
        <translation>tidak dikerjakan</translation>
    </message>
    <message>
        <source>First mistakes</source>
        <translation>Kesalahan pertama</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>First wrong step</source>
        <translation>Tahap pertama yang salah</translation>
    </message>
    <message>
        <source>Each row counts the students whose work on an exercise first went wrong at that step.</source>
        <translation>Setiap baris memuat jumlah mahasiswa yang pertama kali salah pada tahap itu dalam suatu latihan.</translation>
    </message>
    <message>
        <source>Saving feedback %1 of %2</source>
        <translation>Menyimpan umpan balik %1 dari %2</translation>
    </message>
    <message>
        <source>Feedback for %1</source>
        <translation>Umpan balik untuk %1</translation>
    </message>
    <message>
        <source>Feedback sheets written: %1. They are in %2, with the class&apos;s first mistakes in summary.feedback.html.</source>
        <translation>Lembar umpan balik yang ditulis: %1. Semuanya ada di %2, dan kesalahan pertama seluruh kelas dirangkum dalam summary.feedback.html.</translation>
    </message>
    <message>
        <source>No column for marks is headed &quot;%1&quot;.</source>
        <translation>Tidak ada kolom nilai yang berjudul &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Several columns are headed &quot;%1&quot;.</source>
        <translation>Ada beberapa kolom yang berjudul &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The columns for marks are %1.</source>
        <translation>Kolom nilai yang tersedia adalah %1.</translation>
    </message>
    <message>
        <source>The gradebook does not say how many points the column is worth, so the marks are out of 100.</source>
        <translation>Buku nilai tidak menyebutkan poin maksimum kolom ini, jadi nilai maksimumnya 100.</translation>
    </message>
    <message>
        <source>The marks are out of %1, although the gradebook says %2.</source>
        <translation>Nilai maksimumnya %1, meskipun buku nilai menyebutkan %2.</translation>
    </message>
    <message>
        <source>The marks are out of %1.</source>
        <translation>Nilai maksimumnya %1.</translation>
    </message>
    <message>
        <source>%1 scored %2, but was not found in the gradebook.</source>
        <translation>%1 mendapat nilai %2, tetapi tidak ditemukan di buku nilai.</translation>
    </message>
    <message>
        <source>None of the students is in this gradebook. Export the gradebook of the course that the roster came from.</source>
        <translation>Tidak satu pun mahasiswa tercantum di buku nilai ini. Ekspor buku nilai dari mata kuliah yang sama dengan daftar kelasnya.</translation>
    </message>
    <message>
        <source>No work was matched to this student.</source>
        <translation>Tidak ada pekerjaan yang cocok dengan mahasiswa ini.</translation>
    </message>
    <message>
        <source>The gradebook says that this student is excused.</source>
        <translation>Menurut buku nilai, mahasiswa ini dibebaskan dari tugas ini.</translation>
    </message>
    <message>
        <source>The cell of %1 was not changed. %2</source>
        <translation>Sel milik %1 tidak diubah. %2</translation>
    </message>
    <message>
        <source>Marks filled in under &quot;%1&quot;: %2 of %3.</source>
        <translation>Nilai yang diisikan di kolom &quot;%1&quot;: %2 dari %3.</translation>
    </message>
    <message>
        <source>Earlier marks replaced: %1.</source>
        <translation>Nilai lama yang diganti: %1.</translation>
    </message>
    <message>
        <source>Students found by name, because there was no id to go by: %1.</source>
        <translation>Mahasiswa yang dicocokkan menurut nama karena tidak ada ID yang dapat dipakai: %1.</translation>
    </message>
    <message>
        <source>No part of the grading has a weight. Give a weight to the games, the audit or the test trees, or add some cases.</source>
        <translation>Tidak ada bagian penilaian yang memiliki bobot. Beri bobot pada permainan, audit, atau pohon uji, atau tambahkan kasus uji.</translation>
    </message>
    <message>
        <source>%1 takes part in only one of them.</source>
        <translation>%1 hanya ikut dalam salah satunya.</translation>
    </message>
    <message>
        <source>%1 has other files, another time limit or another place in the list of agents.</source>
        <translation>Berkas, batas waktu, atau urutan %1 dalam daftar agen berbeda.</translation>
    </message>
    <message>
        <source>One has %1 for &quot;%2&quot;, and the other has %3.</source>
        <translation>Yang satu memakai %1 untuk &quot;%2&quot;, sedangkan yang lain memakai %3.</translation>
    </message>
    <message>
        <source>Expected the results of %1 games.</source>
        <translation>Seharusnya ada hasil dari %1 permainan.</translation>
    </message>
    <message>
        <source>This shard and the first belong to different leagues. %1</source>
        <translation>Shard ini dan shard pertama berasal dari liga yang berbeda. %1</translation>
    </message>
    <message>
        <source>The league&apos;s games cannot be read.</source>
        <translation>Permainan liga tidak dapat dibaca.</translation>
    </message>
    <message>
        <source>Delete this line, and resume the league to play its games again.</source>
        <translation>Hapus baris ini, lalu lanjutkan liga agar permainan pada baris itu dimainkan ulang.</translation>
    </message>
    <message>
        <source>This folder holds no league. Choose the folder in which a league kept its games.</source>
        <translation>Folder ini tidak berisi liga. Pilih folder tempat suatu liga menyimpan permainannya.</translation>
    </message>
    <message>
        <source>Its file league.json is missing.</source>
        <translation>Berkas league.json tidak ada di dalamnya.</translation>
    </message>
    <message>
        <source>This folder holds a different league, and was not changed. %1 To start a new league, choose a new folder.</source>
        <translation>Folder ini berisi liga lain dan tidak diubah. %1 Untuk memulai liga baru, pilih folder baru.</translation>
    </message>
    <message>
        <source>The league&apos;s games cannot be saved.</source>
        <translation>Permainan liga tidak dapat disimpan.</translation>
    </message>
    <message>
        <source>The code imports these finished examples of the starter kit: %1.</source>
        <translation>Kodenya mengimpor contoh jadi berikut dari kit pemula: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a weight. Write the weights as in cases=20,games=30,audit=40,trees=10.</source>
        <translation>&quot;%1&quot; bukan bobot. Tulis bobot seperti cases=20,games=30,audit=40,trees=10.</translation>
    </message>
    <message>
        <source>There is no part &quot;%1&quot; to give a weight to.</source>
        <translation>Tidak ada bagian &quot;%1&quot; yang dapat diberi bobot.</translation>
    </message>
    <message>
        <source>The weight of %1 is given twice.</source>
        <translation>Bobot %1 diberikan dua kali.</translation>
    </message>
    <message>
        <source>The agent sent no trace that the audit could check, so the audit earns no marks.</source>
        <translation>Agen tidak mengirim jejak yang dapat diaudit, jadi bagian audit tidak mendapat nilai.</translation>
    </message>
    <message>
        <source>The audit did not recognise the agent as %1, so it earns no marks.</source>
        <translation>Audit tidak mengenali agen ini sebagai %1, jadi bagian audit tidak mendapat nilai.</translation>
    </message>
    <message>
        <source>The search never prunes.</source>
        <translation>Pencariannya tidak pernah memangkas.</translation>
    </message>
    <message>
        <source>Only %1 of %2 audited decisions had a trace.</source>
        <translation>Hanya %1 dari %2 keputusan yang diaudit memiliki jejak.</translation>
    </message>
    <message>
        <source>No web pages were written, because the program glasstable could not be run. Students will need the app to open their sets.</source>
        <translation>Halaman web tidak dibuat karena program glasstable tidak dapat dijalankan. Mahasiswa akan memerlukan aplikasinya untuk membuka paket soal.</translation>
    </message>
    <message>
        <source>Writing web page %1 of %2</source>
        <translation>Membuat halaman web %1 dari %2</translation>
    </message>
    <message>
        <source>The conflict was settled by hand.</source>
        <translation>Konflik diselesaikan secara manual.</translation>
    </message>
    <message>
        <source>%1 was chosen by hand, and counts instead.</source>
        <translation>%1 dipilih secara manual dan dinilai sebagai gantinya.</translation>
    </message>
    <message>
        <source>%1 could not be matched to one student in the gradebook.</source>
        <translation>%1 tidak dapat dicocokkan dengan tepat satu mahasiswa di buku nilai.</translation>
    </message>
    <message>
        <source>Several submissions fit this student.</source>
        <translation>Ada beberapa kiriman yang cocok dengan mahasiswa ini.</translation>
    </message>
    <message>
        <source>A zipped download may hold at most %1 MiB, and %2 MiB in one file. Unzip it first.</source>
        <translation>Unduhan zip paling banyak berisi %1 MiB, dan %2 MiB per berkas. Ekstrak terlebih dahulu.</translation>
    </message>
    <message>
        <source>it has more than %1 entries</source>
        <translation>isinya lebih dari %1 entri</translation>
    </message>
    <message>
        <source>Graded %1 of %2 agents</source>
        <translation>%1 dari %2 agen sudah dinilai</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Dinilai</translation>
    </message>
    <message>
        <source>Not handed in</source>
        <translation>Tidak mengumpulkan</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Tidak dihitung</translation>
    </message>
    <message>
        <source>Another set</source>
        <translation>Paket soal lain</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflik</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>Bermasalah</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>Terlalu lambat</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Tidak dijalankan</translation>
    </message>
    <message>
        <source>Several programs</source>
        <translation>Beberapa program</translation>
    </message>
    <message>
        <source>You chose %1.</source>
        <translation>Anda memilih %1.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>Select a row to read its remark. For a conflict, you can then choose the file that counts.</source>
        <translation>Pilih baris untuk membaca keterangannya. Jika ada konflik, Anda lalu dapat memilih berkas yang dinilai.</translation>
    </message>
    <message>
        <source>Game %1: lost to %2</source>
        <translation>Permainan %1: kalah dari %2</translation>
    </message>
    <message>
        <source>Game %1: drew with %2</source>
        <translation>Permainan %1: seri dengan %2</translation>
    </message>
    <message>
        <source>Game %1: won against %2</source>
        <translation>Permainan %1: menang atas %2</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Klasemen</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Kalah</translation>
    </message>
    <message>
        <source>Ratings are on the Elo scale, and their mean is 1500. If two intervals overlap, the order of those agents may be luck. Select an agent to open its games.</source>
        <translation>Rating memakai skala Elo, dengan rata-rata 1500. Jika dua interval tumpang-tindih, urutan kedua agen itu mungkin hanya kebetulan. Pilih agen untuk membuka permainannya.</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Tabel silang</translation>
    </message>
    <message>
        <source>A cell is the score of its row&apos;s agent against the agent with its column&apos;s number. Select a cell to open those games.</source>
        <translation>Setiap sel memuat skor agen pada baris itu melawan agen yang nomornya tertera pada kolom. Pilih sel untuk membuka permainan mereka.</translation>
    </message>
    <message>
        <source>These agents have not played each other.</source>
        <translation>Kedua agen ini belum saling bertanding.</translation>
    </message>
    <message>
        <source>%1 scored %2 against %3.</source>
        <translation>%1 meraih skor %2 melawan %3.</translation>
    </message>
    <message>
        <source>New sets</source>
        <translation>Paket soal baru</translation>
    </message>
    <message>
        <source>Give each student their own file from the folder &quot;sets&quot;, and keep the folder &quot;keys&quot; to yourself. When the answers are in, go to Mark homework.</source>
        <translation>Berikan kepada setiap mahasiswa berkasnya masing-masing dari folder &quot;sets&quot;, dan rahasiakan folder &quot;keys&quot;. Setelah jawaban terkumpul, buka Penilaian PR.</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Nilai</translation>
    </message>
    <message>
        <source>To check (%1)</source>
        <translation>Perlu diperiksa (%1)</translation>
    </message>
    <message>
        <source>Submission</source>
        <translation>Kiriman</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Kasus</translation>
    </message>
    <message>
        <source>Select a row to read its remark.</source>
        <translation>Pilih baris untuk membaca keterangannya.</translation>
    </message>
    <message>
        <source>Submissions graded: %1 of %2. The seed was %3.</source>
        <translation>Kiriman yang dinilai: %1 dari %2. Seed yang dipakai adalah %3.</translation>
    </message>
    <message>
        <source>The league is not finished: %1 of %2 games have been played.</source>
        <translation>Liga belum selesai: %1 dari %2 permainan sudah dimainkan.</translation>
    </message>
    <message>
        <source>Left out (%1)</source>
        <translation>Tidak disertakan (%1)</translation>
    </message>
    <message>
        <source>Export steps</source>
        <translation>Ekspor tahapan</translation>
    </message>
    <message>
        <source>Save as a web page…</source>
        <translation>Simpan sebagai halaman web…</translation>
    </message>
    <message>
        <source>Save as PDF slides…</source>
        <translation>Simpan sebagai slide PDF…</translation>
    </message>
    <message>
        <source>Drawing the steps…</source>
        <translation>Menggambar tahapan…</translation>
    </message>
    <message>
        <source>Export steps as slides or a web page…</source>
        <translation>Ekspor tahapan sebagai slide atau halaman web…</translation>
    </message>
    <message>
        <source>Fill in a gradebook</source>
        <translation>Isi buku nilai</translation>
    </message>
    <message>
        <source>As the gradebook says</source>
        <translation>Sesuai buku nilai</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Pilih kolom</translation>
    </message>
    <message>
        <source>Save the copy…</source>
        <translation>Simpan salinan…</translation>
    </message>
    <message>
        <source>Files or games</source>
        <translation>Berkas atau permainan</translation>
    </message>
    <message>
        <source>Fill in a gradebook…</source>
        <translation>Isi buku nilai…</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Simpan sebagai CSV…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>Simpan hasil</translation>
    </message>
    <message>
        <source>Save feedback sheets…</source>
        <translation>Simpan umpan balik…</translation>
    </message>
    <message>
        <source>Choose a folder for the feedback sheets</source>
        <translation>Pilih folder untuk lembar umpan balik</translation>
    </message>
    <message>
        <source>Type v for ✓, or click a box to switch between ✓ and x.</source>
        <translation>Ketik v untuk ✓, atau klik kotak untuk beralih antara ✓ dan x.</translation>
    </message>
    <message>
        <source>Type a letter, or click its box to go through the choices.</source>
        <translation>Ketik huruf, atau klik kotaknya untuk berganti pilihan.</translation>
    </message>
    <message>
        <source>Level of the new exercise</source>
        <translation>Tingkat latihan baru</translation>
    </message>
    <message>
        <source>The game&apos;s table</source>
        <translation>Meja permainan</translation>
    </message>
    <message>
        <source>The test trees need exact values, which Monte Carlo tree search and genetic algorithms do not find. Give the test trees no weight.</source>
        <translation>Pohon uji memerlukan nilai eksak, yang tidak dihasilkan oleh Monte Carlo tree search maupun algoritma genetika. Jangan beri bobot pada pohon uji.</translation>
    </message>
    <message>
        <source>Positions checked: %1 of %2</source>
        <translation>Posisi yang diperiksa: %1 dari %2</translation>
    </message>
    <message>
        <source>Games checked: %1 of %2</source>
        <translation>Permainan yang diperiksa: %1 dari %2</translation>
    </message>
    <message>
        <source>Test trees checked: %1 of %2</source>
        <translation>Pohon uji yang diperiksa: %1 dari %2</translation>
    </message>
    <message>
        <source>Findings reduced to a small position: %1 of %2</source>
        <translation>Temuan yang diperkecil menjadi posisi sederhana: %1 dari %2</translation>
    </message>
    <message>
        <source>One fault can hide another, so audit again after each fix.</source>
        <translation>Satu kesalahan dapat menutupi kesalahan lain, jadi lakukan audit lagi setelah setiap perbaikan.</translation>
    </message>
    <message>
        <source>The audit was stopped early. Faults found so far: %1. Decisions checked: %2.</source>
        <translation>Audit dihentikan sebelum selesai. Kesalahan yang ditemukan sejauh ini: %1. Keputusan yang diperiksa: %2.</translation>
    </message>
    <message>
        <source>The agent&apos;s tree just before playout %1</source>
        <translation>Pohon agen tepat sebelum simulasi %1</translation>
    </message>
    <message>
        <source>★ marks the move that this playout takes.</source>
        <translation>★ menandai langkah yang diambil simulasi ini.</translation>
    </message>
    <message>
        <source>This move&apos;s UCB1 is given as %1, but it should be %2.</source>
        <translation>UCB1 langkah ini tertulis %1, padahal seharusnya %2.</translation>
    </message>
    <message>
        <source>A move by %1 gains %2 from a playout that %1 wins, and %3 from one that %1 loses.</source>
        <translation>Langkah %1 memperoleh %2 dari simulasi yang dimenangkan %1, dan %3 dari simulasi yang berakhir dengan kekalahan %1.</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>antara %1 dan %2</translation>
    </message>
    <message>
        <source>Playout %1 adds %2 to this node.</source>
        <translation>Simulasi %1 menambahkan %2 pada simpul ini.</translation>
    </message>
    <message>
        <source>So the rewards do not tell %1&apos;s wins from %1&apos;s losses.</source>
        <translation>Jadi imbalannya tidak membedakan kemenangan %1 dari kekalahan %1.</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 menang</translation>
    </message>
    <message>
        <source>%1 lost</source>
        <translation>%1 kalah</translation>
    </message>
    <message>
        <source>So playout %1 selects this move, with which %2 has won %3 and lost %4 of %8 playouts, instead of %5, with which %2 has won %6 and lost %7 of %9.</source>
        <translation>Jadi simulasi %1 memilih langkah ini, yang memberi %2 %3 kemenangan dan %4 kekalahan dari %8 simulasi, bukan %5, yang memberi %2 %6 kemenangan dan %7 kekalahan dari %9.</translation>
    </message>
    <message>
        <source>The search favours the highest mean.</source>
        <translation>Pencarian ini mengutamakan rata-rata tertinggi.</translation>
    </message>
    <message>
        <source>Playout %1 selects this move, which scores %2, instead of %3, which scores %4. The earlier choices fit c = %5, and no value of c fits both them and this one.</source>
        <translation>Simulasi %1 memilih langkah ini, yang bernilai %2, bukan %3, yang bernilai %4. Pilihan-pilihan sebelumnya cocok dengan c = %5, dan tidak ada nilai c yang cocok dengan semuanya sekaligus pilihan ini.</translation>
    </message>
    <message>
        <source>This player minimises, so w is negated.</source>
        <translation>Pemain ini meminimalkan, jadi w dinegatifkan.</translation>
    </message>
    <message>
        <source>This search never favours a move for having few visits, as if c were 0.</source>
        <translation>Pencarian ini tidak pernah mengutamakan langkah karena jarang dikunjungi, seolah-olah c bernilai 0.</translation>
    </message>
    <message>
        <source>This node is searched with α = %1 and β = %2, but by its parent&apos;s bounds and earlier moves it should have α = %3 and β = %4.</source>
        <translation>Simpul ini ditelusuri dengan α = %1 dan β = %2, padahal menurut batas induknya dan langkah-langkah sebelumnya seharusnya α = %3 dan β = %4.</translation>
    </message>
    <message>
        <source>After %1 of this node&apos;s moves, α should be %2 and β should be %3, so the other moves cannot matter, but the search continues.</source>
        <translation>Setelah %1 langkah simpul ini, α seharusnya %2 dan β seharusnya %3, sehingga langkah lainnya tidak mungkin berpengaruh, tetapi pencarian berlanjut.</translation>
    </message>
    <message>
        <source>This node skips %1 of its moves when α should be %2 and β should be %3. As α is still below β, one of those moves could change the result.</source>
        <translation>Simpul ini melewatkan %1 langkahnya ketika α seharusnya %2 dan β seharusnya %3. Karena α masih di bawah β, salah satu langkah itu dapat mengubah hasil.</translation>
    </message>
    <message>
        <source>UCB1 is w / n + c × √(ln N / n), for a move with a total reward of w in n visits, whose parent has N visits.</source>
        <translation>UCB1 adalah w / n + c × √(ln N / n), untuk langkah dengan total imbalan w dalam n kunjungan, yang induknya dikunjungi N kali.</translation>
    </message>
    <message>
        <source>%1 / %2 + %3 × √(ln %4 / %2) = %5</source>
        <translation>%1 / %2 + %3 × √(ln %4 / %2) = %5</translation>
    </message>
    <message>
        <source>The binary number %1 is %2.</source>
        <translation>Bilangan biner %1 bernilai %2.</translation>
    </message>
    <message>
        <source>The child copies parent %1, %2, but after gene %5 it takes %3 from parent %4.</source>
        <translation>Anak ini menyalin induk %1, yaitu %2, tetapi setelah gen %5 ia mengambil %3 dari induk %4.</translation>
    </message>
    <message>
        <source>It was saved on %1 at %2 UTC.</source>
        <translation>Berkas itu disimpan pada %1 pukul %2 UTC.</translation>
    </message>
    <message>
        <source>The file names suggest that someone else handed in this student&apos;s set: %1.</source>
        <translation>Nama berkas menunjukkan bahwa orang lain mengumpulkan paket mahasiswa ini: %1.</translation>
    </message>
    <message>
        <source>The id %1 is also on line %2. Delete one of the rows, or choose another column of ids (--id-column).</source>
        <translation>ID %1 juga ada di baris %2. Hapus salah satu baris itu, atau pilih kolom ID yang lain (--id-column).</translation>
    </message>
    <message>
        <source>The headings are %1. Choose the column of names (--name-column) and the column of ids (--id-column).</source>
        <translation>Judul kolomnya adalah %1. Pilih kolom nama (--name-column) dan kolom ID (--id-column).</translation>
    </message>
    <message>
        <source>This question has no answer. The values of the first leaf that prune the second must form one range.</source>
        <translation>Pertanyaan ini tidak punya jawaban. Nilai-nilai daun pertama yang memangkas daun kedua harus membentuk satu rentang.</translation>
    </message>
    <message>
        <source>All the visits</source>
        <translation>Semua kunjungan</translation>
    </message>
    <message>
        <source>The moves&apos; visits add up to %1.</source>
        <translation>Jumlah kunjungan semua langkah adalah %1.</translation>
    </message>
    <message>
        <source>the total number of visits</source>
        <translation>jumlah seluruh kunjungan</translation>
    </message>
    <message>
        <source>The natural logarithm of %1 is %2.</source>
        <translation>Logaritma natural dari %1 adalah %2.</translation>
    </message>
    <message>
        <source>the natural logarithm of the visits</source>
        <translation>logaritma natural dari jumlah kunjungan</translation>
    </message>
    <message>
        <source>The previous generation&apos;s fittest chromosome should survive unchanged, but in this run it does not. The best fitness is now %1.</source>
        <translation>Kromosom terbaik generasi sebelumnya seharusnya bertahan tanpa berubah, tetapi di sini tidak. Fitness terbaik sekarang %1.</translation>
    </message>
    <message>
        <source>So α should rise to %1.</source>
        <translation>Jadi α seharusnya naik menjadi %1.</translation>
    </message>
    <message>
        <source>So β should fall to %1.</source>
        <translation>Jadi β seharusnya turun menjadi %1.</translation>
    </message>
    <message>
        <source>The search cut %1 moves here, when α should have been %2 and β %3. With the window still open, one of them might have been better.</source>
        <translation>Pencarian memangkas %1 langkah di sini, ketika α seharusnya %2 dan β %3. Karena jendelanya masih terbuka, salah satunya mungkin lebih baik.</translation>
    </message>
    <message>
        <source>%1 ≥ β %2</source>
        <translation>%1 ≥ β %2</translation>
    </message>
    <message>
        <source>%1 &lt; β %2</source>
        <translation>%1 &lt; β %2</translation>
    </message>
    <message>
        <source>%1 ≤ α %2</source>
        <translation>%1 ≤ α %2</translation>
    </message>
    <message>
        <source>%1 &gt; α %2</source>
        <translation>%1 &gt; α %2</translation>
    </message>
    <message>
        <source>Delete the run of %1?</source>
        <translation>Hapus pertandingan %1?</translation>
    </message>
    <message>
        <source>Its results and its games are lost, and no run can be compared with it.</source>
        <translation>Hasil dan permainannya akan hilang, dan tidak dapat lagi dijadikan pembanding.</translation>
    </message>
    <message>
        <source>The file cannot be deleted: %1.</source>
        <translation>Berkas tidak dapat dihapus: %1.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Isi</translation>
    </message>
    <message>
        <source>Tree, in brackets</source>
        <translation>Pohon, dalam tanda kurung</translation>
    </message>
    <message>
        <source>Set an assignment</source>
        <translation>Buat tugas</translation>
    </message>
    <message>
        <source>No longer found:</source>
        <translation>Tidak ditemukan lagi:</translation>
    </message>
    <message>
        <source>It had found no fault by then. Press Audit again to run it to the end.</source>
        <translation>Sampai saat itu belum ada kesalahan yang ditemukan. Tekan Audit lagi untuk menjalankannya sampai selesai.</translation>
    </message>
    <message>
        <source>The agent followed its algorithm in every decision that was checked. That does not say how well it plays: the arena measures that.</source>
        <translation>Agen mengikuti algoritmanya pada setiap keputusan yang diperiksa. Itu tidak menunjukkan seberapa baik ia bermain: arena yang mengukurnya.</translation>
    </message>
    <message>
        <source>To run the program there, first add it under Your agents.</source>
        <translation>Untuk menjalankan program di sana, tambahkan dahulu di Agen Anda.</translation>
    </message>
    <message>
        <source>Each node shows the α and β that the agent called it with, turned into bounds for MAX.</source>
        <translation>Setiap simpul menampilkan α dan β yang dipakai agen saat memanggilnya, diubah menjadi batas bagi MAX.</translation>
    </message>
    <message>
        <source>Each node shows the α and β that the agent called it with.</source>
        <translation>Setiap simpul menampilkan α dan β yang dipakai agen saat memanggilnya.</translation>
    </message>
    <message>
        <source>To run it, add --agent and your agent to this command: %1</source>
        <translation>Untuk menjalankannya, tambahkan --agent dan agen Anda pada perintah ini: %1</translation>
    </message>
    <message>
        <source>To run it: %1</source>
        <translation>Untuk menjalankannya: %1</translation>
    </message>
    <message>
        <source>The test was saved.</source>
        <translation>Tes sudah disimpan.</translation>
    </message>
    <message>
        <source>Drag sideways to see the rest.</source>
        <translation>Geser ke samping untuk melihat sisanya.</translation>
    </message>
    <message>
        <source>--algorithm is checked by the audit, so give the audit a weight in --weights.</source>
        <translation>--algorithm diperiksa oleh audit, jadi beri audit bobot di --weights.</translation>
    </message>
    <message>
        <source>Each set has these exercises: %1.</source>
        <translation>Setiap paket berisi latihan ini: %1.</translation>
    </message>
    <message>
        <source>Submissions whose code is identical to another&apos;s: %1. Their rows name each other.</source>
        <translation>Kiriman yang kodenya sama persis dengan kiriman lain: %1. Barisnya saling menyebut.</translation>
    </message>
    <message>
        <source>The file to hand in is the .json file that &quot;Save my answers to hand in&quot; writes, unedited. Ask your lecturer whether you may still hand it in.</source>
        <translation>Berkas yang harus dikumpulkan adalah berkas .json dari tombol &quot;Simpan jawaban untuk dikumpulkan&quot;, tanpa diubah. Tanyakan kepada dosen apakah Anda masih boleh mengumpulkannya.</translation>
    </message>
    <message>
        <source>Older sheets that were replaced, and are kept as backups: %1.</source>
        <translation>Lembar lama yang diganti dan disimpan sebagai cadangan: %1.</translation>
    </message>
    <message>
        <source>The gradebook gives &quot;%1&quot; as the points for full marks, which is not a number above 0. Correct it, or give the points yourself.</source>
        <translation>Buku nilai mencantumkan &quot;%1&quot; sebagai poin untuk nilai penuh, padahal itu bukan bilangan di atas 0. Perbaiki, atau tentukan sendiri poinnya.</translation>
    </message>
    <message>
        <source>The audit found: %1</source>
        <translation>Audit menemukan: %1</translation>
    </message>
    <message>
        <source>Error on this computer</source>
        <translation>Galat di komputer ini</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Tugas</translation>
    </message>
    <message>
        <source>Give this folder to your students. README.md states the task, and they complete my_agent.py. You can edit the task and the tests. When their programs are in, choose the submissions and press Grade the agents.</source>
        <translation>Berikan folder ini kepada mahasiswa. README.md menjelaskan tugasnya, dan mereka melengkapi my_agent.py. Anda dapat mengubah tugas dan tesnya. Setelah program mereka terkumpul, pilih kirimannya lalu tekan Mulai penilaian.</translation>
    </message>
    <message>
        <source>The assignment is in %1.</source>
        <translation>Tugas ada di %1.</translation>
    </message>
    <message>
        <source>Delete this run…</source>
        <translation>Hapus hasil ini…</translation>
    </message>
    <message>
        <source>There is no such program.</source>
        <translation>Program itu tidak ada.</translation>
    </message>
    <message>
        <source>Glasstable has none for Windows.</source>
        <translation>Glasstable tidak memilikinya untuk Windows.</translation>
    </message>
    <message>
        <source>This program is for Linux, so it cannot be run on Windows.</source>
        <translation>Program ini untuk Linux, jadi tidak dapat dijalankan di Windows.</translation>
    </message>
    <message>
        <source>If it is open in another program, close it there.</source>
        <translation>Jika berkas itu terbuka di program lain, tutup di sana.</translation>
    </message>
    <message>
        <source>Another program is using the profile. Results and cards cannot be read or saved until it has finished.</source>
        <translation>Program lain sedang memakai profil. Hasil dan kartu tidak dapat dibaca atau disimpan sampai program itu selesai.</translation>
    </message>
    <message>
        <source>Each row gives an agent&apos;s score against its opponents, who are numbered like the rows.</source>
        <translation>Setiap baris memuat skor sebuah agen melawan lawan-lawannya, yang dinomori seperti barisnya.</translation>
    </message>
    <message>
        <source>This is rich text (.rtf), which Glasstable cannot read. Save it as plain text. In TextEdit, choose Format &gt; Make Plain Text first.</source>
        <translation>Ini teks kaya (.rtf), yang tidak dapat dibaca Glasstable. Simpan sebagai teks biasa. Di TextEdit, pilih dahulu Format &gt; Make Plain Text.</translation>
    </message>
    <message>
        <source>A game, a case, a lesson or a problem set to open.</source>
        <translation>Permainan, kasus, pelajaran, atau paket soal yang akan dibuka.</translation>
    </message>
    <message>
        <source>The mistake is in how the search is recorded. The search itself can be checked once that is fixed.</source>
        <translation>Kesalahannya ada pada cara pencarian direkam. Pencarian itu sendiri dapat diperiksa setelah hal ini diperbaiki.</translation>
    </message>
    <message>
        <source>Too close to call: %1 leads %2 by %3 points (%4 to %5). Play more games to rule out luck.</source>
        <translation>Terlalu tipis untuk dipastikan: %1 unggul %3 poin atas %2 (%4 sampai %5). Mainkan lebih banyak permainan untuk menyingkirkan faktor keberuntungan.</translation>
    </message>
    <message>
        <source>List a node&apos;s pruned moves after the moves that were searched. A search must not continue after it has called prune.</source>
        <translation>Cantumkan langkah yang dipangkas dari sebuah simpul setelah langkah yang ditelusuri. Pencarian tidak boleh berlanjut setelah memanggil prune.</translation>
    </message>
    <message>
        <source>%1; %2 of %3 replies are bad</source>
        <translation>%1; %2 dari %3 balasan buruk</translation>
    </message>
    <message>
        <source>ties at %1, but is listed later</source>
        <translation>seri di %1, tetapi urutannya lebih akhir</translation>
    </message>
    <message>
        <source>Accepting is better.</source>
        <translation>Menerima lebih baik.</translation>
    </message>
    <message>
        <source>Rejecting is better.</source>
        <translation>Menolak lebih baik.</translation>
    </message>
    <message>
        <source>Accepting is better. The Chance table bot rejects only because it follows a simple rule.</source>
        <translation>Menerima lebih baik. Bot Tabel peluang menolak hanya karena mengikuti aturan sederhana.</translation>
    </message>
    <message>
        <source>Rejecting is better. The Chance table bot accepts only because it follows a simple rule.</source>
        <translation>Menolak lebih baik. Bot Tabel peluang menerima hanya karena mengikuti aturan sederhana.</translation>
    </message>
    <message>
        <source>Who has which role?</source>
        <translation>Siapa berperan apa?</translation>
    </message>
    <message>
        <source>A genetic algorithm guesses the roles from what you know, so its percentages can differ from the exact ones.</source>
        <translation>Algoritma genetika menebak peran dari apa yang Anda ketahui, sehingga persentasenya bisa berbeda dari yang eksak.</translation>
    </message>
    <message>
        <source>Page Down or a clicker reveals the answer, and then goes on. After an answer, the arrow keys step the trace. Press Esc to leave.</source>
        <translation>Page Down atau remote presentasi membuka jawaban, lalu melanjutkan. Setelah dijawab, tombol panah menelusuri jejak. Tekan Esc untuk keluar.</translation>
    </message>
    <message>
        <source>Choose a folder for the assignment</source>
        <translation>Pilih folder untuk tugas</translation>
    </message>
    <message>
        <source>Exercise %1 still has empty boxes.</source>
        <translation>Latihan %1 masih memiliki kotak kosong.</translation>
    </message>
    <message>
        <source>Exercises %1 still have empty boxes.</source>
        <translation>Latihan %1 masih memiliki kotak kosong.</translation>
    </message>
    <message>
        <source>To record a recursive search in Python, add &quot;from traces import traced&quot; to the script, put @traced above each function of the search, and audit again.</source>
        <translation>Untuk merekam pencarian rekursif di Python, tambahkan &quot;from traces import traced&quot; ke skrip, letakkan @traced di atas setiap fungsi pencarian, lalu audit lagi.</translation>
    </message>
    <message>
        <source>A Python script does that by calling run(decide) on its last line.</source>
        <translation>Skrip Python melakukannya dengan memanggil run(decide) di baris terakhirnya.</translation>
    </message>
    <message>
        <source>The script needs glasstable.py and traces.py in its folder. Copy them from the starter kit, or run &quot;glasstable-cli starter .&quot; in that folder.</source>
        <translation>Skrip ini memerlukan glasstable.py dan traces.py di foldernya. Salin keduanya dari kit pemula, atau jalankan &quot;glasstable-cli starter .&quot; di folder itu.</translation>
    </message>
    <message>
        <source>There is no agent &quot;%1&quot;. Did you mean the script &quot;%2&quot;?</source>
        <translation>Tidak ada agen &quot;%1&quot;. Apakah maksud Anda skrip &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>It is not clear which character separates the cells of this gradebook. Open it in a spreadsheet, and save it as CSV again.</source>
        <translation>Tidak jelas karakter mana yang memisahkan sel-sel buku nilai ini. Buka di aplikasi lembar kerja, lalu simpan lagi sebagai CSV.</translation>
    </message>
    <message>
        <source>This gradebook has no column for the marks. In your own spreadsheet, add an empty column with a heading such as &quot;Week 3&quot;, and save it as CSV again. On a course site, create the assignment, and export the gradebook again.</source>
        <translation>Buku nilai ini tidak punya kolom untuk nilainya. Di lembar kerja Anda sendiri, tambahkan kolom kosong dengan judul seperti &quot;Minggu 3&quot;, lalu simpan lagi sebagai CSV. Di situs kuliah, buat tugasnya, lalu ekspor ulang buku nilai.</translation>
    </message>
    <message>
        <source>Its standard error ended with &quot;%1&quot;.</source>
        <translation>Standard error-nya berakhir dengan &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The agent cannot play typed trees, so the test trees say nothing about its search.</source>
        <translation>Agen ini tidak dapat memainkan pohon ketikan, sehingga pohon uji tidak menunjukkan apa pun tentang pencariannya.</translation>
    </message>
    <message>
        <source>The agent gave no move in these test trees: %1.</source>
        <translation>Agen tidak memberi langkah pada pohon uji berikut: %1.</translation>
    </message>
    <message>
        <source>The search was wrong or too shallow in these test trees: %1.</source>
        <translation>Pencarian salah atau terlalu dangkal pada pohon uji berikut: %1.</translation>
    </message>
    <message>
        <source>Start the lesson again</source>
        <translation>Mulai pelajaran dari awal</translation>
    </message>
    <message>
        <source>Usually a deeper call overwrites the best move, or the final choice compares the wrong numbers or starts its best value at 0.</source>
        <translation>Biasanya pemanggilan yang lebih dalam menimpa langkah terbaik, atau pilihan akhir membandingkan angka yang salah atau memulai nilai terbaiknya dari 0.</translation>
    </message>
    <message>
        <source>The evaluation scores a win and a loss alike</source>
        <translation>Evaluasi memberi skor yang sama untuk menang dan kalah</translation>
    </message>
    <message>
        <source>Usually a comparison in it is never true, as when it compares a seat&apos;s number with a string, or it does not look at who has won.</source>
        <translation>Biasanya ada perbandingan di dalamnya yang tidak pernah benar, misalnya nomor kursi dibandingkan dengan string, atau evaluasi tidak melihat siapa yang menang.</translation>
    </message>
    <message>
        <source>Exercise %1 was not attempted.</source>
        <translation>Latihan %1 tidak dikerjakan.</translation>
    </message>
    <message>
        <source>Replace earlier marks</source>
        <translation>Ganti nilai lama</translation>
    </message>
    <message>
        <source>The test trees have no board. Before you run them, add these lines at the start of your evaluation:</source>
        <translation>Pohon uji tidak memiliki papan. Sebelum menjalankannya, tambahkan baris berikut di awal fungsi evaluasi Anda:</translation>
    </message>
    <message>
        <source>The agent&apos;s run, which gave no move</source>
        <translation>Proses agen, yang tidak menghasilkan langkah</translation>
    </message>
    <message>
        <source>Its move is null, or None in Python. Usually a return statement is missing, or no move scored more than the value that the best score starts at.</source>
        <translation>Langkahnya null, atau None di Python. Biasanya ada pernyataan return yang terlewat, atau tidak ada langkah yang skornya melebihi nilai awal skor terbaik.</translation>
    </message>
    <message>
        <source>It already has the mark %1, and the new mark is %2.</source>
        <translation>Sel itu sudah berisi nilai %1, sedangkan nilai barunya %2.</translation>
    </message>
    <message>
        <source>Unusable file</source>
        <translation>Berkas tidak dapat dinilai</translation>
    </message>
    <message>
        <source>To see where it goes wrong, run the script in a debugger, with the saved case as its argument.</source>
        <translation>Untuk melihat letak kesalahannya, jalankan skrip di debugger dengan kasus yang disimpan sebagai argumennya.</translation>
    </message>
    <message>
        <source>%1 (own role)</source>
        <translation>%1 (peran sendiri)</translation>
    </message>
    <message>
        <source>The contestant wins %1 of the time by accepting, and %2 by rejecting and playing on.</source>
        <translation>Peluang menang kontestan %1 jika menerima, dan %2 jika menolak lalu terus bermain.</translation>
    </message>
    <message>
        <source>To replace one earlier mark, clear its cell and run this command again. To replace them all, add --replace-marks.</source>
        <translation>Untuk mengganti satu nilai lama, kosongkan selnya lalu jalankan perintah ini lagi. Untuk mengganti semuanya, tambahkan --replace-marks.</translation>
    </message>
    <message>
        <source>Earlier marks that differ, and were kept: %1.</source>
        <translation>Nilai lama yang berbeda dan dipertahankan: %1.</translation>
    </message>
    <message>
        <source>To replace one earlier mark, clear its cell and fill in the gradebook again. To replace them all, tick &quot;Replace earlier marks&quot;.</source>
        <translation>Untuk mengganti satu nilai lama, kosongkan selnya lalu isi buku nilai lagi. Untuk mengganti semuanya, centang &quot;Ganti nilai lama&quot;.</translation>
    </message>
</context>
</TS>
