% 夏祭りヤッツィー：赤組と白組の対戦
function main()
rng('shuffle');
kumi = struct('namae', {'赤組', '白組'}, 'hyou', -ones(1, 16), 'ten', 0);
kakegoe = {'わっしょい！', 'そいや！', 'たまやー！'};
fprintf('～ 夏祭りヤッツィー ～\n');
input('Enterキーで始めます：', 's');
for kai = 1:13
  for p = 1:2
    fprintf('\n【第%d回・%sの番】%s\n', kai, kumi(p).namae, kakegoe{randi(3)});
    me = ceil(6 * rand(1, 5));
    miseru(me);
    s = input('振り直すサイコロの位置（例 135、なしは 0）：', 's');
    furu = ismember('12345', s);
    if any(furu)
      me(furu) = ceil(6 * rand(1, nnz(furu)));
      miseru(me);
      for i = find(furu)
        s = '';
        while ~any(strcmp(s, {'0', '1'}))
          s = strtrim(input(sprintf('%d番目をもう一度振りますか（1=はい 0=いいえ）：', i), 's'));
        end
        furu(i) = s == '1';
      end
      me(furu) = ceil(6 * rand(1, nnz(furu)));
      miseru(me);
    end
    fprintf('1～6:その目の合計 10:スリーカード 11:フォーカード 12:フルハウス 13:小ストレート\n');
    fprintf('14:大ストレート 15:ヤッツィー 16:チャンス 17:ボーナス 19:パス\n');
    while true
      c = str2double(input('役の番号を入力してください：', 's'));
      if c == 19
        t = 0; break
      elseif c == 17 && kumi(p).hyou(15) == 50 && all(me == me(1))
        t = 100; break
      elseif ~ismember(c, [1:6 10:16])
        fprintf('その番号は選べません。\n');
      elseif kumi(p).hyou(c) >= 0
        fprintf('その屋台は売り切れです。\n');
      else
        t = tensuu(c, me);
        kumi(p).hyou(c) = t; break
      end
    end
    kumi(p).ten = kumi(p).ten + t;
    fprintf('%sは%d点獲得！（赤組%d点／白組%d点）\n', kumi(p).namae, t, kumi(1).ten, kumi(2).ten);
  end
end
fprintf('\n結果発表：赤組%d点、白組%d点\n', kumi.ten);
[~, kachi] = max([kumi.ten]);
if kumi(1).ten == kumi(2).ten
  fprintf('引き分けです。\n');
else
  fprintf('%sの勝ち！最後は花火です。\n', kumi(kachi).namae);
end
for i = 1:10, disp('********************'); end
end
