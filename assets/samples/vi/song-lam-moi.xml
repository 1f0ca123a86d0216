<?xml version="1.0" encoding="UTF-8"?>
<!-- Sample news, written by a language model. The outlet, the people and the events are invented. -->
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
  <channel>
    <title>Sông Lam Mới (tin mẫu)</title>
    <link>https://song-lam-moi.example/</link>
    <description>Tin mẫu do mô hình ngôn ngữ viết. Tờ báo, nhân vật và sự kiện đều là hư cấu.</description>
    <language>vi</language>
    <item>
      <title>Thông xe cầu Bến Xanh sau ba năm thi công</title>
      <link>https://song-lam-moi.example/cau-ben-xanh</link>
      <guid>https://song-lam-moi.example/cau-ben-xanh</guid>
      <pubDate>Mon, 04 Jan 2027 15:05:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Sáng thứ Hai, cầu Bến Xanh bắc qua sông Thanh Lam chính thức thông xe sau ba năm thi công. Cây cầu nối thành phố An Hải với huyện Cồn Dừa, rút ngắn thời gian đi lại từ một giờ xuống còn 10 phút.</p>
        <p>Cầu dài 2,4 km, có bốn làn xe và tổng vốn đầu tư 3.200 tỷ đồng. Lối đi bộ hai bên được lát gạch dẫn đường cho người khiếm thị.</p>
        <p>"Người dân Cồn Dừa đã chờ cây cầu này suốt mấy chục năm", bà Trần Thu Hà, Chủ tịch thành phố, phát biểu tại buổi lễ. Bà cảm ơn hơn 400 hộ dân đã nhường đất cho dự án.</p>
        <p>Dự kiến mỗi ngày có khoảng 20.000 lượt xe qua cầu. Xe tải trên 18 tấn chỉ được lưu thông từ tháng Ba, sau khi việc thử tải hoàn tất.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Thư viện Vân Khê ra mắt kho 3.000 cuốn sách nói</title>
      <link>https://song-lam-moi.example/sach-noi</link>
      <guid>https://song-lam-moi.example/sach-noi</guid>
      <pubDate>Mon, 04 Jan 2027 14:15:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Thư viện Vân Khê vừa ra mắt kho sách nói miễn phí gồm 3.000 cuốn dành cho người khiếm thị và người cao tuổi. Số sách này do 450 tình nguyện viên thu âm trong hai năm.</p>
        <p>Kho sách có tiểu thuyết, sách lịch sử, sách giáo khoa và tài liệu hướng dẫn trồng trọt. Bạn đọc có thể nghe trên điện thoại hoặc mượn máy nghe có nút bấm lớn.</p>
        <p>"Mắt kém không có nghĩa là phải thôi đọc sách", ông Hồ Đức Thịnh, giám đốc thư viện, chia sẻ. Ông cho biết đã có 1.100 người đăng ký ngay trong ngày đầu.</p>
        <p>Với những ai không tiện đi lại, thư viện sẽ gửi máy và thẻ nhớ đến tận nhà. Mỗi tháng, kho sách được bổ sung khoảng 60 cuốn theo đề nghị của bạn đọc.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Mưa lớn làm ngập 5.000 ngôi nhà ở Phú Lâm</title>
      <link>https://song-lam-moi.example/mua-lu</link>
      <guid>https://song-lam-moi.example/mua-lu</guid>
      <pubDate>Mon, 04 Jan 2027 13:10:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Mưa lớn kéo dài hai ngày đã làm ngập khoảng 5.000 ngôi nhà tại huyện Phú Lâm. Lượng mưa đo được lên tới 420 mm, cao nhất trong 20 năm qua. Nước sông Trà Mi vượt mức báo động ba gần một mét.</p>
        <p>Lực lượng cứu hộ đã dùng xuồng đưa 1.800 người đến các trường học và trạm y tế. Chưa ghi nhận người thiệt mạng, nhưng có hai người bị thương nhẹ khi kê dọn đồ đạc.</p>
        <p>Ông Phạm Quốc Dũng, trưởng ban phòng chống thiên tai huyện, cho biết người già và trẻ nhỏ được sơ tán trước. Ông đề nghị người dân không tự ý quay về nhà khi nước chưa rút.</p>
        <p>Điện đã được cắt tại sáu xã để bảo đảm an toàn. Cơ quan khí tượng dự báo mưa sẽ giảm dần từ đêm nay.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Phát hiện thuyền cổ 600 năm tuổi ngoài khơi Mũi Yến</title>
      <link>https://song-lam-moi.example/thuyen-co</link>
      <guid>https://song-lam-moi.example/thuyen-co</guid>
      <pubDate>Mon, 04 Jan 2027 09:35:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Các nhà khảo cổ vừa công bố việc tìm thấy một con thuyền buôn khoảng 600 năm tuổi ở vùng biển Mũi Yến. Xác thuyền dài 22 mét, nằm dưới lớp cát ở độ sâu chín mét.</p>
        <p>Một ngư dân đã báo tin sau khi kéo lưới được vài chiếc bát men xanh hồi tháng Chín. Đến nay, thợ lặn đã đưa lên hơn 4.000 món đồ gốm, phần lớn còn nguyên vẹn.</p>
        <p>"Con thuyền cho thấy nơi đây từng là một thương cảng sầm uất", tiến sĩ Võ Hoàng Nam, trưởng đoàn khai quật, nhận định. Vết cháy trên ván gỗ cho thấy thuyền có thể đã chìm do hỏa hoạn.</p>
        <p>Hiện vật sẽ được ngâm nước ngọt trong một năm để khử muối. Khu vực khai quật đang được canh giữ suốt ngày đêm.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Đội nữ Sao Biển lần đầu vô địch Cúp Duyên hải</title>
      <link>https://song-lam-moi.example/bong-da-nu</link>
      <guid>https://song-lam-moi.example/bong-da-nu</guid>
      <pubDate>Mon, 04 Jan 2027 07:20:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Đội bóng đá nữ Sao Biển lần đầu giành Cúp Duyên hải sau khi thắng Hoa Phượng 2-1 trong trận chung kết tối Chủ nhật. Tiền đạo 19 tuổi Đặng Thị Mai ghi bàn quyết định ở phút 89.</p>
        <p>Hoa Phượng mở tỷ số bằng một quả phạt đền trong hiệp một. Đội trưởng Bùi Ngọc Lan đánh đầu gỡ hòa cho Sao Biển ở phút 63, trước sự cổ vũ của 9.000 khán giả.</p>
        <p>"Em chỉ kịp nghĩ là phải sút thật mạnh", Mai nói sau trận đấu. Cô cũng nhận danh hiệu vua phá lưới với bảy bàn thắng.</p>
        <p>Nhà vô địch được thưởng 500 triệu đồng. Huấn luyện viên cho biết đội sẽ dành một phần tiền để mở lớp bóng đá miễn phí cho các bé gái ở làng chài.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Rùa biển trở lại đẻ trứng ở Hòn Ngọc sau 30 năm</title>
      <link>https://song-lam-moi.example/rua-bien</link>
      <guid>https://song-lam-moi.example/rua-bien</guid>
      <pubDate>Mon, 04 Jan 2027 06:15:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Rùa xanh đã trở lại đẻ trứng trên đảo Hòn Ngọc sau 30 năm vắng bóng. Ban quản lý khu bảo tồn biển cho biết mùa vừa qua có 14 ổ trứng, và hơn 1.000 rùa con đã được thả về biển.</p>
        <p>Rùa từng bỏ đảo vì nạn lấy trứng và ánh đèn từ các quán ven bờ. Năm năm trước, người dân thống nhất tắt đèn ngoài bãi sau tám giờ tối và cùng nhau dọn rác mỗi tuần.</p>
        <p>"Rùa mẹ chỉ lên bờ ở nơi thật tối và yên tĩnh", chị Dương Hải Yến, cán bộ khu bảo tồn, giải thích. Theo chị, cứ khoảng một nghìn rùa con mới có một con sống đến tuổi trưởng thành.</p>
        <p>Bãi đẻ sẽ tiếp tục đóng cửa vào ban đêm. Ngư dân được đề nghị báo ngay khi thấy rùa mắc lưới.</p>
      ]]></content:encoded>
    </item>
  </channel>
</rss>
