<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>example.newsloupe.Newsloupe</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <name>newsloupe</name>
  <summary>News in large print or by ear</summary>
  <summary xml:lang="ru">Новости крупным шрифтом или вслух</summary>
  <summary xml:lang="vi">Đọc tin bằng chữ lớn hoặc nghe đọc</summary>
  <description>
    <p>
      A news reader for people with low vision. It joins the articles about one event into one story and shows a short
      summary in large, high-contrast print. It reads aloud, and works by keyboard alone, with a magnifier and with a
      screen reader.
    </p>
    <p xml:lang="ru">
      Программа для чтения новостей людьми со слабым зрением. Она собирает статьи об одном событии в один сюжет и
      показывает его кратко, крупным контрастным шрифтом. Читает вслух, работает с одной клавиатуры, с экранной лупой и
      с программой чтения экрана.
    </p>
    <p xml:lang="vi">
      Trình đọc tin cho người thị lực kém. Chương trình gộp các bài về cùng một sự kiện thành một tin và hiện bản tóm
      tắt bằng chữ lớn, tương phản cao. Chương trình đọc thành tiếng, dùng được chỉ bằng bàn phím, với kính lúp và trình
      đọc màn hình.
    </p>
  </description>
  <launchable type="desktop-id">newsloupe.desktop</launchable>
  <provides>
    <binary>newsloupe</binary>
    <mediatype>text/x-opml+xml</mediatype>
    <mediatype>x-scheme-handler/feed</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
