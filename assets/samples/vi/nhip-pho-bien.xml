<?xml version="1.0" encoding="UTF-8"?>
<!-- Sample news, written by a language model. The outlet, the people and the events are invented. -->
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
  <channel>
    <title>Nhịp Phố Biển (tin mẫu)</title>
    <link>https://nhip-pho-bien.example/</link>
    <description>Tin mẫu do mô hình ngôn ngữ viết. Tờ báo, nhân vật và sự kiện đều là hư cấu.</description>
    <language>vi</language>
    <item>
      <title>Nhà vườn Cồn Dừa vui mừng ngày cầu Bến Xanh thông xe</title>
      <link>https://nhip-pho-bien.example/cau-ben-xanh</link>
      <guid>https://nhip-pho-bien.example/cau-ben-xanh</guid>
      <pubDate>Mon, 04 Jan 2027 17:30:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Những chuyến xe chở trái cây đầu tiên từ huyện Cồn Dừa đã qua cầu Bến Xanh vào thành phố An Hải trong sáng thứ Hai. Nhà vườn hy vọng cây cầu mới sẽ giúp nông sản bán được giá hơn.</p>
        <p>"Trước đây chờ phà lâu, bưởi tới chợ thì khách đã về hết", ông Lê Văn Tám, một nông dân trồng bưởi, cho biết. Nay ông chỉ mất 10 phút để qua sông Thanh Lam.</p>
        <p>Hội nông dân huyện ước tính chi phí vận chuyển sẽ giảm khoảng một phần ba. Xe cấp cứu cũng có thể đưa người bệnh sang thành phố vào ban đêm, điều trước kia rất khó khăn.</p>
        <p>Cầu được xây trong ba năm với kinh phí 3.200 tỷ đồng. Tối thứ Bảy, thành phố sẽ cấm xe trong hai giờ để người dân đi bộ ngắm cầu.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Nông dân Tân Mỹ bán xoài giá gấp đôi nhờ xuất khẩu</title>
      <link>https://nhip-pho-bien.example/xoai-xuat-khau</link>
      <guid>https://nhip-pho-bien.example/xoai-xuat-khau</guid>
      <pubDate>Mon, 04 Jan 2027 16:20:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Bốn mươi tấn xoài của hợp tác xã Tân Mỹ vừa rời cảng để tới các siêu thị châu Âu. Đây là chuyến mở đầu cho hợp đồng xuất khẩu 1.200 tấn, giúp 260 hộ trồng xoài bán được giá 45.000 đồng một ký.</p>
        <p>Trái xoài được xử lý bằng hơi nước nóng rồi giữ lạnh, nhờ đó tươi được tới 35 ngày. Mỗi thùng có mã riêng để người mua biết xoài được hái từ vườn nào.</p>
        <p>Khó khăn lớn nhất hiện nay là thiếu kho lạnh. Giám đốc Lý Kim Oanh nói hợp tác xã phải thuê kho cách vườn 70 km và đang xin vay 20 tỷ đồng để tự xây.</p>
        <p>Ngành nông nghiệp khuyến cáo nông dân không ồ ạt chặt cây khác để trồng xoài. Chỉ những vườn đã được cấp mã số mới đủ điều kiện xuất khẩu.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Mưa lớn làm ngập 5.000 ngôi nhà ở Phú Lâm</title>
      <link>https://nhip-pho-bien.example/mua-lu</link>
      <guid>https://nhip-pho-bien.example/mua-lu</guid>
      <pubDate>Mon, 04 Jan 2027 13:50:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Mưa lớn kéo dài hai ngày đã làm ngập khoảng 5.000 ngôi nhà tại huyện Phú Lâm. Lượng mưa đo được lên tới 420 mm, cao nhất trong 20 năm qua. Nước sông Trà Mi vượt mức báo động ba gần một mét.</p>
        <p>Lực lượng cứu hộ đã dùng xuồng đưa 1.800 người đến các trường học và trạm y tế. Chưa ghi nhận người thiệt mạng, nhưng có hai người bị thương nhẹ khi kê dọn đồ đạc.</p>
        <p>Ông Phạm Quốc Dũng, trưởng ban phòng chống thiên tai huyện, cho biết người già và trẻ nhỏ được sơ tán trước. Ông đề nghị người dân không tự ý quay về nhà khi nước chưa rút.</p>
        <p>Điện đã được cắt tại sáu xã để bảo đảm an toàn. Cơ quan khí tượng dự báo mưa sẽ giảm dần từ đêm nay.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Bệnh viện Mắt Hòa Sơn đem lại ánh sáng cho người già vùng xa</title>
      <link>https://nhip-pho-bien.example/mo-mat</link>
      <guid>https://nhip-pho-bien.example/mo-mat</guid>
      <pubDate>Mon, 04 Jan 2027 12:20:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Bốn mươi bệnh nhân đầu tiên đã được mổ đục thủy tinh thể miễn phí tại Bệnh viện Mắt Hòa Sơn. Người lớn tuổi nhất là một cụ bà 92 tuổi, đã năm năm không nhìn rõ mặt con cháu.</p>
        <p>Đây là đợt mở đầu của chương trình dành cho 2.000 người cao tuổi, với kinh phí 14 tỷ đồng. Các đoàn bác sĩ sẽ đến 35 xã vùng xa để khám sàng lọc vào cuối tuần.</p>
        <p>Giám đốc bệnh viện Nguyễn Minh Châu cho biết người bệnh còn được đo nhãn áp để phát hiện sớm bệnh cườm nước. Những ai không thể phẫu thuật sẽ được tặng kính lúp và hướng dẫn sử dụng.</p>
        <p>Sau khi mổ, bệnh nhân được tái khám ba lần ngay tại địa phương. Giấy dặn dò được in chữ lớn để các cụ tự đọc.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Trục vớt hơn 4.000 món đồ gốm từ thuyền cổ ở Mũi Yến</title>
      <link>https://nhip-pho-bien.example/thuyen-co</link>
      <guid>https://nhip-pho-bien.example/thuyen-co</guid>
      <pubDate>Mon, 04 Jan 2027 10:45:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Hơn 4.000 bát, đĩa và bình gốm đã được trục vớt từ một thuyền buôn bị đắm gần Mũi Yến cách đây sáu thế kỷ. Giới khảo cổ đánh giá đây là một trong những xác thuyền cổ còn nguyên vẹn nhất từng được tìm thấy trong vùng.</p>
        <p>Ngoài đồ gốm men xanh, thợ lặn còn thấy tiền đồng, một chiếc cân và những hũ hạt tiêu. Tiến sĩ Võ Hoàng Nam cho rằng con thuyền dài 22 mét đang trên đường chở hàng ra nước ngoài.</p>
        <p>Ngư dân Huỳnh Văn Lộc, người phát hiện dấu vết đầu tiên, đã được thưởng 50 triệu đồng. Ông giao nộp toàn bộ số bát mắc vào lưới của mình.</p>
        <p>Bảo tàng tỉnh sẽ trưng bày 200 hiện vật vào mùa hè. Phần thân thuyền được giữ lại dưới biển cho đến khi có đủ kinh phí bảo quản.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Hơn 1.000 rùa con ở Hòn Ngọc được thả về biển</title>
      <link>https://nhip-pho-bien.example/rua-bien</link>
      <guid>https://nhip-pho-bien.example/rua-bien</guid>
      <pubDate>Mon, 04 Jan 2027 08:50:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Lứa rùa xanh cuối cùng của mùa sinh sản đã bò xuống biển Hòn Ngọc vào rạng sáng thứ Hai. Tổng cộng hơn 1.000 rùa con đã nở từ 14 ổ trứng, những ổ đầu tiên trên đảo trong ba thập kỷ.</p>
        <p>Hai mươi người dân đã thay nhau canh bãi suốt nhiều tháng. Trong số đó có những người trước kia từng đào trứng rùa đem bán. Họ dời các ổ nằm sát mép nước lên chỗ cao để tránh triều cường.</p>
        <p>Chị Dương Hải Yến, cán bộ khu bảo tồn biển, cho biết ba rùa mẹ đã được gắn thẻ theo dõi. Một con hiện kiếm ăn cách đảo 600 km.</p>
        <p>Từ mùa tới, du khách có thể xem thả rùa theo nhóm nhỏ, với điều kiện không dùng đèn. Tiền vé sẽ được dùng để trả công cho đội canh bãi.</p>
      ]]></content:encoded>
    </item>
  </channel>
</rss>
